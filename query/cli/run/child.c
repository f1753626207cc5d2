#include "cli/run/child.h"

#include "cli/output.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EXIT_NOT_EXECUTABLE = 126, EXIT_NOT_FOUND = 127, EXIT_SIGNAL_BASE = 128 };

static const int watched_signals[] = {SIGCHLD, SIGWINCH, SIGINT,  SIGQUIT, SIGTERM,
                                      SIGHUP,  SIGUSR1,  SIGUSR2, SIGPIPE};

/* Signal handlers can reach nothing but globals. */
static struct sigaction first_actions[KB_COUNT(watched_signals)];
static int event_pipe[2] = {-1, -1};
static volatile sig_atomic_t child_pid;
static volatile sig_atomic_t was_resized;
static volatile sig_atomic_t was_interrupted;

void kb_child_signal(int number) {
    if (child_pid > 0)
        kill(child_pid, number);
}

static void on_signal(int number, siginfo_t *info, void *context) {
    (void)context;
    int saved_errno = errno;
    bool is_from_process = info->si_code == SI_USER || info->si_code == SI_QUEUE;
    if (number == SIGCHLD || number == SIGWINCH) {
        was_resized |= number == SIGWINCH;
        ssize_t written = write(event_pipe[1], "", 1); /* if the pipe is full, the wake-up is there already */
        (void)written;
    } else if (number != SIGPIPE) {
        was_interrupted |= number != SIGUSR1 && number != SIGUSR2;
        if (is_from_process || number == SIGHUP) /* the keyboard's signals reach the child by themselves */
            kb_child_signal(number);
    }
    errno = saved_errno;
}

static void watch_signals(void) {
    struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_RESTART};
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < KB_COUNT(watched_signals); i++) {
        sigaction(watched_signals[i], NULL, &first_actions[i]);
        if (first_actions[i].sa_handler != SIG_IGN || watched_signals[i] == SIGCHLD) /* respect nohup */
            sigaction(watched_signals[i], &action, NULL);
    }
}

static void restore_signals(void) {
    for (size_t i = 0; i < KB_COUNT(watched_signals); i++)
        sigaction(watched_signals[i], &first_actions[i], NULL);
}

static bool open_event_pipe(void) {
    if (pipe(event_pipe) != 0)
        return false;
    for (size_t i = 0; i < KB_COUNT(event_pipe); i++)
        if (fcntl(event_pipe[i], F_SETFL, O_NONBLOCK) != 0 || fcntl(event_pipe[i], F_SETFD, FD_CLOEXEC) != 0)
            return false;
    return true;
}

_Noreturn void kb_child_exec(char **command) {
    execvp(command[0], command);
    bool is_missing = errno == ENOENT || errno == ENOTDIR;
    kb_complain("%s: %s", command[0],
                is_missing && !strchr(command[0], '/') ? "command not found" : strerror(errno));
    _exit(is_missing ? EXIT_NOT_FOUND : EXIT_NOT_EXECUTABLE);
}

bool kb_child_start(char **command, int output_fd, int error_fd) {
    if (!open_event_pipe())
        return false;
    sigset_t all;
    sigset_t mask;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &mask); /* until there is a child to pass them to */
    watch_signals();
    child_pid = fork();
    if (child_pid <= 0)
        restore_signals();
    else
        sigdelset(&mask, SIGCHLD);
    sigprocmask(SIG_SETMASK, &mask, NULL);
    if (child_pid == 0) {
        dup2(output_fd, STDOUT_FILENO);
        dup2(error_fd, STDERR_FILENO);
        kb_child_exec(command);
    }
    return child_pid > 0;
}

int kb_child_event_fd(void) {
    return event_pipe[0];
}

bool kb_child_take_resize(void) {
    if (!was_resized)
        return false;
    was_resized = false;
    return true;
}

bool kb_child_has_ended(int *wait_status) {
    char events[64];
    while (read(event_pipe[0], events, sizeof events) > 0)
        continue;
    if (waitpid(child_pid, wait_status, WNOHANG) == 0)
        return false;
    child_pid = 0;
    restore_signals();
    signal(SIGPIPE, SIG_IGN); /* a reader that leaves must not replace the command's exit status */
    return true;
}

bool kb_child_was_interrupted(void) {
    return was_interrupted;
}

int kb_child_share_fate(int wait_status) {
    if (!WIFSIGNALED(wait_status))
        return WEXITSTATUS(wait_status);
    int number = WTERMSIG(wait_status);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); /* kbq's core would overwrite the command's */
    signal(number, SIG_DFL);
    raise(number);
    return EXIT_SIGNAL_BASE + number;
}
