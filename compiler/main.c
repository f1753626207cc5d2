/* kbc: compiles questions and answers into an index. */
#include "commands/commands.h"

int main(int argc, char **argv) {
    return (int)kb_command_run(argv + 1, argc > 0 ? (size_t)argc - 1 : 0);
}
