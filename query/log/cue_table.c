/* The phrases that tell what a line is. To teach errkb a tool, add rows here and raise KB_ANALYSIS_VERSION.
 *
 * A pattern is matched against the message after its log prefix, at the start of any word, ignoring case.
 * Write it in lower case. Unless it starts with ^, its first three bytes must be literal.
 *
 *   ^  the start of the message      #  digits          *  anything (up to 200 bytes)
 *   $  its end                       @  one letter      \  the next byte as it is
 *
 * A space stands for any white space. A pattern that ends in a letter or digit must end at the end of a word.
 */
#include "log/cues.h"

#define STOCK KB_CUE_STOCK
#define FRAME KB_CUE_FRAME
#define SOURCE KB_CUE_SOURCE
#define PROGRESS KB_CUE_PROGRESS
#define WARNING KB_CUE_WARNING
#define ALARM KB_CUE_ALARM
#define ERROR KB_CUE_ERROR
#define FAILURE KB_CUE_FAILURE
#define SUCCESS KB_CUE_SUCCESS
#define SUMMARY KB_CUE_SUMMARY
#define CAUSE (KB_CUE_ERROR | KB_CUE_CAUSE)
#define CAUSE_NEXT (KB_CUE_STOCK | KB_CUE_CAUSE_NEXT)

/* clang-format off */
const kb_cue kb_cue_table[] = {
    /* Any tool */
    {"error:", ERROR}, {"error :", ERROR}, {"error：", ERROR}, {"error[", ERROR}, {"error(#", ERROR},
    {"error #", ERROR}, {"error @#:", ERROR}, {"error @@#:", ERROR}, {"error @@@#:", ERROR}, {"^error", FAILURE},
    {"exception:", ERROR}, {"exception$", FAILURE}, {"exception in", FAILURE}, {"fatal:", ERROR},
    {"fatal :", ERROR}, {"fatal error", ERROR}, {"^fatal", FAILURE}, {"^e: ", ERROR}, {"^fail:", ERROR},
    {"^failed", FAILURE}, {"segmentation fault", ERROR}, {"core dumped", ERROR}, {"illegal instruction", ERROR},
    {"bus error", ERROR}, {"^killed", ERROR}, {"command not found", ERROR}, {"permission denied", ERROR},
    {"no such file", ERROR}, {"assertion*failed", ERROR}, {"check failed", ERROR}, {"out of memory", ERROR},
    {"错误：", ERROR}, {"错误:", ERROR}, {"段错误", ERROR}, {"未找到命令", ERROR}, {"不是内部或外部命令", ERROR},
    {"is not recognized as", ERROR},

    {"error", ALARM}, {"errors", ALARM}, {"errno", ALARM}, {"exception", ALARM}, {"fail", ALARM},
    {"failed", ALARM}, {"fails", ALARM}, {"failing", ALARM}, {"failure", ALARM}, {"fatal", ALARM},
    {"cannot", ALARM}, {"can not", ALARM}, {"can't", ALARM}, {"could not", ALARM}, {"couldn't", ALARM},
    {"unable", ALARM}, {"not found", ALARM}, {"not defined", ALARM}, {"not supported", ALARM},
    {"not allowed", ALARM}, {"not permitted", ALARM}, {"not available", ALARM}, {"not installed", ALARM},
    {"not enough", ALARM}, {"not exist", ALARM}, {"not match", ALARM}, {"doesn't", ALARM}, {"does not", ALARM},
    {"did not", ALARM}, {"is not", ALARM}, {"has no", ALARM}, {"no such", ALARM}, {"no module", ALARM},
    {"no space", ALARM}, {"no matching", ALARM}, {"denied", ALARM}, {"refused", ALARM}, {"refusing", ALARM},
    {"rejected", ALARM}, {"forbidden", ALARM}, {"unauthorized", ALARM}, {"invalid", ALARM},
    {"illegal", ALARM}, {"undefined", ALARM}, {"unresolved", ALARM}, {"unexpected", ALARM},
    {"unsupported", ALARM}, {"unrecognized", ALARM}, {"unknown", ALARM}, {"unreachable", ALARM},
    {"unhandled", ALARM}, {"uncaught", ALARM}, {"missing", ALARM}, {"mismatch*", ALARM},
    {"incompatible", ALARM}, {"conflict*", ALARM}, {"corrupt*", ALARM}, {"crash*", ALARM}, {"abort*", ALARM},
    {"killed", ALARM}, {"timed out", ALARM}, {"timeout", ALARM}, {"exceed*", ALARM}, {"overflow", ALARM},
    {"too many", ALARM}, {"too large", ALARM}, {"too long", ALARM}, {"already in use", ALARM},
    {"broken", ALARM}, {"deadlock", ALARM}, {"insufficient", ALARM}, {"expected", ALARM}, {"must be", ALARM},
    {"panic*", ALARM}, {"sigsegv", ALARM}, {"sigabrt", ALARM}, {"sigkill", ALARM}, {"oom", ALARM},
    {"exit code", ALARM}, {"exit status", ALARM}, {"exited with", ALARM},
    {"错误", ALARM}, {"报错", ALARM}, {"失败", ALARM}, {"异常", ALARM}, {"无法", ALARM}, {"不能", ALARM},
    {"找不到", ALARM}, {"未找到", ALARM}, {"不存在", ALARM}, {"不支持", ALARM}, {"超时", ALARM},
    {"不足", ALARM}, {"拒绝", ALARM}, {"崩溃", ALARM}, {"溢出", ALARM}, {"没有那个", ALARM},

    {"warning:", WARNING}, {"warning[", WARNING}, {"warning @#:", WARNING}, {"^warning", WARNING},
    {"^note:", WARNING}, {"^hint:", WARNING}, {"^help:", WARNING}, {"警告", WARNING},

    {"succeeded", SUCCESS}, {"success*", SUCCESS}, {"成功", SUCCESS}, {"不成功", ALARM}, {"未成功", ALARM},
    {"not success*", ALARM},

    {"^downloading ", PROGRESS}, {"^downloaded ", PROGRESS}, {"^collecting ", PROGRESS},
    {"^installing ", PROGRESS}, {"^fetching ", PROGRESS}, {"^unpacking ", PROGRESS},
    {"^compiling ", PROGRESS}, {"^copying ", PROGRESS}, {"^checking ", PROGRESS}, {"^setting up ", PROGRESS},
    {"^requirement already", PROGRESS}, {"^-- looking for", PROGRESS}, {"^-- performing test", PROGRESS},
    {"^building * object ", PROGRESS}, {"^built target ", PROGRESS},
    {"^ok ", PROGRESS}, {"^pass*", PROGRESS}, {"^✓", PROGRESS}, {"^✔", PROGRESS}, {"^#%", PROGRESS},
    {"pass$", PROGRESS}, {"passed$", PROGRESS},
    {"^no errors", PROGRESS}, {"^# passed, 0 failed", PROGRESS}, {"^0 errors", PROGRESS},
    {"failures: 0, errors: 0", PROGRESS}, {"exit code 0", PROGRESS}, {"exited with 0", PROGRESS},
    {"exited with code 0", PROGRESS},

    /* Shells, make, IDEs and CI */
    {"^$ *", SOURCE}, {"^+ *", SOURCE}, {"^>>> *", SOURCE},
    {"^make*\\*\\*\\* [*error #", SUMMARY}, {"^gmake*\\*\\*\\* [*error #", SUMMARY},
    {"recipe for target*failed", SUMMARY}, {"exit code 1$", SUMMARY}, {"exit code 1.", SUMMARY},
    {"exit code: 1$", SUMMARY}, {"exit status 1$", SUMMARY}, {"exit status 1.", SUMMARY},
    {"^the command*exited with", SUMMARY}, {"^done. your build exited", STOCK}, {"build failed$", SUMMARY},
    {"^build failed", SUMMARY}, {"^build failure", SUMMARY}, {"build stopped:", SUMMARY},
    {"^\\*\\* build failed", SUMMARY},

    /* Python and IPython */
    {"traceback (most recent call", STOCK}, {"^during handling of the above exception", STOCK},
    {"^the above exception was the direct cause", STOCK}, {"^original traceback", STOCK},
    {"^file \"*\", line #", FRAME | KB_CUE_ECHOES}, {"^file *.py:#", FRAME}, {"^cell in[", FRAME},
    {"^cell in [", FRAME}, {"^input in [", FRAME}, {"^<ipython-input-", FRAME}, {"^/*.py in *", FRAME},
    {"^~*.py in *", FRAME}, {"^c:*.py in *", FRAME}, {"^d:*.py in *", FRAME}, {"^-*-> # *", SOURCE}, {"^-> # *", SOURCE},
    {"^raise @*", SOURCE}, {"^except *:", SOURCE}, {"^return @*", SOURCE}, {"^import @*", SOURCE},
    {"^from * import ", SOURCE}, {"^def *(", SOURCE}, {"^warnings.warn(", STOCK},
    {"^[previous line repeated", STOCK}, {"^exception in thread *:$", SUMMARY}, {"^keyboardinterrupt", ERROR},
    {"^stopiteration", ERROR},

    /* pip */
    {"subprocess-exited-with-error", SUMMARY}, {"did not run successfully", SUMMARY},
    {"this error originates from a subprocess", STOCK}, {"see above for output", STOCK},
    {"^hint: see above for details", STOCK}, {"metadata-generation-failed", SUMMARY},
    {"a new release of pip", STOCK}, {"check the logs for full command output", SUMMARY},

    /* Java and Android */
    {"^at *(*)", FRAME}, {"^at *:#", FRAME}, {"^... # more", STOCK}, {"^... # common frames", STOCK},
    {"native: \\## pc", FRAME},
    {"^caused by:", CAUSE}, {"^fatal exception:", SUMMARY}, {"exiting with uncaught exception", SUMMARY},
    {"^\\* what went wrong:", CAUSE_NEXT}, {"^failure: build failed", SUMMARY}, {"^\\* try:", STOCK},
    {"run with --stacktrace", STOCK}, {"^to see the full stack trace", STOCK}, {"^re-run maven", STOCK},
    {"^for more information about the errors", STOCK},

    /* Node and npm */
    {"^throw @*", SOURCE}, {"^node:internal/", FRAME}, {"^node.js v#", STOCK}, {"^require stack:", STOCK},
    {"^a complete log of this run", STOCK}, {"^this is probably not a problem with npm", STOCK},
    {"^code elifecycle", SUMMARY}, {"^failed at the * script", SUMMARY}, {"^errno 1$", SUMMARY},
    {"for documentation about this command", STOCK},

    /* Go and Rust */
    {"^panic:", ERROR}, {"^goroutine # [", STOCK}, {"^/*.go:# +0x*", FRAME}, {"^created by *.", FRAME},
    {"^--- fail:", ERROR}, {"panicked at", ERROR | KB_CUE_CAUSE_NEXT}, {"^--> *:#", FRAME},
    {"^note: run with `rust_backtrace", STOCK}, {"^stack backtrace:", STOCK},
    {"^#: @*::", FRAME}, {"^#: 0x*", FRAME}, {"^#: <*", FRAME},
    {"^error: could not compile", SUMMARY}, {"^error: aborting due to", SUMMARY},
    {"^for more information about this error", STOCK},

    /* gcc, clang, ld and native stacks */
    {"^# |", SOURCE}, {"^| *", SOURCE}, {"^in file included from", FRAME}, {"^from *:#", FRAME},
    {"in function *:$", FRAME}, {"^compilation terminated", STOCK}, {"^# error* generated", STOCK},
    {"undefined reference to", ERROR}, {"multiple definition of", ERROR}, {"cannot find -l*", ERROR},
    {"^undefined symbols for", ERROR}, {"^ld: *", ERROR}, {"ld returned # exit status", SUMMARY},
    {"linker command failed", SUMMARY}, {"^terminate called after throwing", SUMMARY}, {"^what():", CAUSE},
    {"^\\## *", FRAME}, {"^frame \\##", FRAME}, {"^\\@ 0x*", FRAME}, {"^# * 0x* + #", FRAME},
    {"^# @*::", FRAME}, {"^stack trace:", STOCK}, {"^backtrace:", STOCK},

    /* CMake and Bazel */
    {"^cmake error at *):$", CAUSE_NEXT},
    {"^cmake error", ERROR}, {"^cmake warning", WARNING}, {"^call stack (most recent call first", STOCK},
    {"configuring incomplete, errors occurred", SUMMARY}, {"^see also \"", STOCK},
    {"build did not complete successfully", SUMMARY}, {"^target * failed to build", SUMMARY},
    {"^use --verbose_failures", STOCK}, {"failed: error executing command", SUMMARY},

    /* CUDA, NCCL and PyTorch */
    {"^cuda kernel errors might be asynchronously", STOCK}, {"^for debugging consider passing", STOCK},
    {"^compile with `torch_use_cuda_dsa", STOCK}, {"^last error:$", CAUSE_NEXT}, {"nccl warn", ERROR},
    {"nccl info", PROGRESS}, {"childfailederror", SUMMARY}, {"failed (exitcode: 1)", SUMMARY},
    {"^root cause (first observed", STOCK}, {"to enable traceback see", STOCK}, {"^error_file:", STOCK},
    {"^exception raised from", FRAME},

    /* MindSpore, Ascend and ModelArts */
    {"^- c++ call stack", STOCK}, {"^- ascend error message", STOCK}, {"^- framework error message", STOCK},
    {"^- the traceback of net construct", STOCK}, {"^e@#:", CAUSE}, {"^e@#[", CAUSE}, {"^e#:", CAUSE},
    {"^e#[", CAUSE}, {"inner error!", SUMMARY}, {"^err# @* *", SUMMARY},  {"^mindspore/*:# @*", FRAME},
    {"since the operator is called asynchronously", STOCK}, {"please wait.$", PROGRESS},

    /* Paddle */
    {"^c++ call stacks", STOCK}, {"^c++ traceback", STOCK}, {"^python call stacks", STOCK},
    {"^error message summary", CAUSE_NEXT}, {"^enforcenotmet", ERROR},

    /* TensorFlow and PAI */
    {"error reported to coordinator", ERROR}, {"^error message is", CAUSE_NEXT}, {"^[[", FRAME},
    {"^original stack trace for", STOCK}, {"^caused by op", FRAME}, {"^# successful operations", STOCK},
    {"^# derived errors ignored", STOCK}, {"root error(s) found", SUMMARY},
    {"^errors may have originated from", STOCK}, {"^failed to execute system command", SUMMARY},
    {"^odps-#:", ERROR},
};
/* clang-format on */

const size_t kb_cue_count = KB_COUNT(kb_cue_table);

_Static_assert(KB_COUNT(kb_cue_table) <= KB_MAX_CUES, "raise KB_MAX_CUES");
