#include "cli/command.h"

int main(int argc, char **argv) {
    return kb_command_run(argc, argv);
}
