"""A small knowledge base, and logs with the entry that each must match, in kbq and in the browser."""

TRACEBACK = "Traceback (most recent call last):\n" + "".join(
    f'  File "/opt/venv/site-packages/loomkit/{module}.py", line {line}, in {function}\n    {source}\n'
    for module, line, function, source in (
        ("cli", 12, "main", "trainer.fit(model)"),
        ("trainer", 340, "fit_epochs", "self.run_epoch(loader)"),
        ("engine", 77, "dispatch_step", "return backend.launch(graph)"),
    )
)

# id: (title, question)
ERRORS = {
    "graph-empty": (
        "Training stops at the first step", TRACEBACK + "RuntimeError: compiled graph has no outputs",
    ),
    "cudnn-h": ("The build stops", "ops/conv.cc:3:10: fatal error: cudnn.h: No such file or directory"),
    "runtime-h": (
        "The build stops early", "a.cu:1:10: fatal error: cuda_runtime.h: No such file or directory",
    ),
    "cuda-700": ("Crash in a kernel", "OSError: (External) CUDA error(700), kernel launch did not complete."),
    "cuda-719": ("A kernel crashes", "OSError: (External) CUDA error(719), kernel launch did not complete."),
    "no-shape": ("The loader breaks", "AttributeError: 'NoneType' object has no attribute 'shape'"),
    "registry": ("A model type is unknown", "KeyError: 'xxx is not in the <name> registry of {PROJECT}'"),
    "violation": ("训练中途退出", "Process finished with exit code -1073741819"),
    "segv": ("The worker dies", "sandbox: renderer terminated by signal 11"),
    "port": ("The server does not start", "listen failed: EADDRINUSE"),
    "java-pool": (
        "Orders time out", "java.sql.SQLTransientConnectionException: pool exhausted, no lease free",
    ),
    "node-esm": (
        "The script cannot load a package", "Error [ERR_REQUIRE_ESM]: require() of ES Module not supported",
    ),
    "go-map": ("The service panics", "panic: assignment to entry in nil map"),
    "rust-borrow": ("The crate does not build", "error[E0502]: cannot borrow `items` as mutable"),
    "ld-pthread": ("Linking fails", "pool.c:(.text+0x1f): undefined reference to `pthread_create'"),
    "cmake-boost": ("Configuring fails", "Could NOT find Boost (missing: Boost_INCLUDE_DIR)"),
    "bazel-repo": ("Bazel stops", "ERROR: no such package '@zipper//': repository could not be resolved"),
    "pip-hash": ("pip refuses", "ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE."),
    "npm-engine": ("npm refuses", "npm ERR! code EBADENGINE\nnpm ERR! engine Unsupported engine"),
    "nccl-gpu": ("多卡启动失败", "Duplicate GPU detected : rank 0 and rank 1 both on CUDA device 1000"),
    "ascend-hccp": ("昇腾任务起不来", "EJ0001: Failed to initialize the HCCP process."),
    "paddle-dims": ("形状对不上", "InvalidArgumentError: Broadcast dimension mismatch between X and Y."),
    "tf-key": ("Restoring fails", "NotFoundError: Key tower/bias not found in checkpoint"),
    "ms-target": (
        "MindSpore 设备不对", "RuntimeError: Unsupported device target GPU. This process only supports CPU.",
    ),
    "long-message": (
        "Uploads are rejected",
        "QuotaError: the artifact store refused the upload because the retention quota of the "
        "bucket is spent",
    ),
    "upload-zh": ("上传文件超时", "错误：上传文件超时，请检查网络"),
    "oom": ("显存不足", "训练大模型时显存不足"),
    "password": ("Resetting the administrator password", "I forgot the password of the dashboard"),
    "batch-flag": ("What does perDeviceBatchSize mean?", "Is it multiplied by the number of cards?"),
}


def entry(name, title, question, answer="Follow the team's runbook."):
    head = f"---\nid: {name}\n---\n# {title}\n\n"
    return head + f"## Question\n\n```\n{question}\n```\n\n## Answer\n\n{answer}\n"


SOURCES = {f"{name}.md": entry(name, *parts) for name, parts in ERRORS.items()}

PANIC = ERRORS["go-map"][1]
QUOTA = ERRORS["long-message"][1]
CHATTER = "".join(f"step {n}: {chr(97 + n % 26)}{chr(97 + n // 26 % 26)}x loaded\n" for n in range(6000))

# behaviour: (log, the id that it matches, or None)
CASES = {
    "buried in thousands of lines": (CHATTER + PANIC + "\n" + CHATTER.replace("loaded", "saved"), "go-map"),
    "under a progress bar": (f" 10%|#   | 1/10\r 20%|##  | 2/10\r{PANIC}", "go-map"),
    "in colour": ("\x1b[1;31mpanic:\x1b[0m assignment to \x1b[1mentry\x1b[0m in nil map", "go-map"),
    "after a time and a rank": (f"2031-02-03T04:05:06.789Z [rank1]: {PANIC}", "go-map"),
    "in logcat": (f"02-03 04:05:06.789  812  812 E GoLog   : {PANIC}", "go-map"),
    "in glog": (f"F0203 04:05:06.789012    31 main.go:88] {PANIC}", "go-map"),
    "in docker compose": (f"db-1   | ready\napi-1  | {PANIC}\napi-1 exited with code 2", "go-map"),
    "in a JSON record": (
        '{"level":"error","ts":1.5,"msg":"step failed\\nRuntimeError: compiled graph has no outputs\\n"}',
        "graph-empty",
    ),
    "wrapped inside words": ("\n".join(QUOTA[at:at + 41] for at in range(0, len(QUOTA), 41)), "long-message"),
    "wrapped between words": (QUOTA.replace("upload ", "upload\n"), "long-message"),
    "first in a Python chain": (
        TRACEBACK + "RuntimeError: compiled graph has no outputs\n\nDuring handling of the above exception, "
        "another exception occurred:\n\n" + TRACEBACK + "SystemError: shutdown hook gave up",
        "graph-empty",
    ),
    "in IPython": (
        "AttributeError       Traceback (most recent call last)\nCell In[4], line 2\n      1 img = load(p)\n"
        "----> 2 print(img.shape)\n\nAttributeError: 'NoneType' object has no attribute 'shape'",
        "no-shape",
    ),
    "under Java's Caused by": (
        'Exception in thread "main" shop.OrderException: checkout aborted\n\tat shop.Cart.pay(Cart.java:41)\n'
        "Caused by: java.sql.SQLTransientConnectionException: pool exhausted, no lease free\n\t... 9 more",
        "java-pool",
    ),
    "Node": (
        "node:internal/modules/cjs/loader:1\n    throw err;\n    ^\n\nError [ERR_REQUIRE_ESM]: "
        "require() of ES "
        "Module /srv/x/index.js not supported.\n    at load (/srv/app.js:1:15)\n\nNode.js v20.1.0",
        "node-esm",
    ),
    "Go": (PANIC + "\n\ngoroutine 1 [running]:\nmain.main()\n\t/src/m.go:8 +0x2e\nexit status 2", "go-map"),
    "Rust": (
        "   Compiling shop v0.1.0\nerror[E0502]: cannot borrow `rows` as mutable\n --> src/main.rs:4:5\n"
        "error: could not compile `shop` due to previous error",
        "rust-borrow",
    ),
    "gcc, among warnings": (
        "a.c:2:7: warning: unused variable 'n'\nnet/rnn.cc:9:10: fatal error: cudnn.h: No such file "
        "or directory\n"
        "    9 | #include <cudnn.h>\ncompilation terminated.\nmake: *** [Makefile:3: rnn.o] Error 1",
        "cudnn-h",
    ),
    "clang": ("k.cu:2:10: fatal error: 'cuda_runtime.h' file not found\n1 error generated.", "runtime-h"),
    "ld": (
        "/usr/bin/ld: w.o: in function `main':\nw.c:(.text+0x9a): undefined reference to `pthread_create'\n"
        "collect2: error: ld returned 1 exit status",
        "ld-pthread",
    ),
    "CMake": (
        "CMake Error at /usr/share/cmake/FindPackageHandleStandardArgs.cmake:230 (message):\n  "
        "Could NOT find "
        "Boost (missing: Boost_INCLUDE_DIR)\n-- Configuring incomplete, errors occurred!",
        "cmake-boost",
    ),
    "Bazel": (
        "Loading: 0 packages loaded\nERROR: /w/BUILD:3:1: no such package '@zipper//': repository "
        "could not be "
        "resolved\nFAILED: Build did NOT complete successfully",
        "bazel-repo",
    ),
    "pip": ("Collecting six\n" + ERRORS["pip-hash"][1] + " If versions changed, update them.", "pip-hash"),
    "npm": (
        "npm error code EBADENGINE\nnpm error engine Unsupported engine\n"
        "npm error A complete log of this run can be found in: /tmp/x.log",
        "npm-engine",
    ),
    "after NCCL's Last error": (
        "torch.distributed.DistBackendError: NCCL error in: utils.cpp:12, invalid usage\nLast error:\n"
        "Duplicate GPU detected : rank 3 and rank 7 both on CUDA device 4f000",
        "nccl-gpu",
    ),
    "Ascend's code under a general error": (
        "RuntimeError: Ascend collective communication initialization failed.\n- Ascend Error Message:\n"
        "EJ0001: Failed to initialize the HCCP process.",
        "ascend-hccp",
    ),
    "in a ModelArts job": (
        "[ModelArts Service Log][INFO][2031/02/03 04:05:06]: job is running\n" + ERRORS["ms-target"][1]
        + "\n[ModelArts Service Log][sidecar] exiting at 2031-02-03-04:05:09",
        "ms-target",
    ),
    "after Paddle's summary": (
        "C++ Traceback (most recent call last):\n0   paddle::imperative::Tracer::TraceOp()\n------\n"
        "Error Message Summary:\n------\n" + ERRORS["paddle-dims"][1],
        "paddle-dims",
    ),
    "TensorFlow on PAI": (
        "INFO:tensorflow:Restoring parameters\ntensorflow.python.framework.errors_impl.NotFoundError: Key "
        "tower/bias not found in checkpoint\n\t [[node save/RestoreV2]]\nFailed to execute system command.",
        "tf-key",
    ),
    "a new error under a familiar traceback": (
        TRACEBACK + "PermissionError: the lock is held elsewhere", None,
    ),
    "a healthy run": (
        "INFO compiled graph in 3 s\nINFO kernel launch ok\nINFO checkpoint saved\n0 errors\n", None,
    ),
    "a run that succeeded": ("Process finished with exit code 0", None),
    "the same words, about a success": ("上传文件成功", None),
    "another kind of failure in the same words": ("错误：上传文件被拒绝，请检查配置", None),
    "the same failure in Chinese": ("[rank0] 错误：上传文件超时，请检查网络", "upload-zh"),
    "a sibling header": ("x.c:1:10: fatal error: jpeglib.h: No such file or directory", None),
    "the same code": ("OSError: (External) CUDA error(719), kernel launch did not complete.", "cuda-719"),
    "a sibling code": ("OSError: (External) CUDA error(715), kernel launch did not complete.", None),
    "a name that the entry does not depend on": (
        "AttributeError: 'NoneType' object has no attribute 'group'", "no-shape",
    ),
    "blanks stand for anything": (
        "KeyError: 'SwinHead is not in the backbone registry of loomkit'", "registry",
    ),
    "a status in hexadecimal": ("Process finished with exit code 0xC0000005", "violation"),
    "a status without its sign": ("Process finished with exit code 3221225477", "violation"),
    "a sibling status": ("Process finished with exit code -1073740791", None),
    "a signal by name": ("sandbox: renderer terminated by SIGSEGV", "segv"),
    "a signal as an exit status": ("sandbox: renderer terminated, exit 139", "segv"),
    "errno by number": ("listen failed: errno 98", "port"),
}

# behaviour: (question, the id that comes first)
TYPED = {
    "an inflection": ("reset passwords", "password"),
    "a typo": ("pasword", "password"),
    "parts of an identifier": ("device batch size", "batch-flag"),
    "full-width letters": ("ＥＡＤＤＲＩＮＵＳＥ", "port"),
    "a word of two characters": ("显存", "oom"),
    "the other language": ("out of memory", "oom"),
    "an abbreviation": ("OOM", "oom"),
    "another wording": ("端口被占用", "port"),
}
