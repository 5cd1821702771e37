package hsr.cli;

import hsr.checking.Catalogue;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(name = "completion", description = "Print a script that completes commands and options in bash and zsh.")
final class CompletionCommand extends Subcommand {
    @Override
    int run(Catalogue catalogue) {
        out().print(AutoComplete.bash("hsr", spec.root().commandLine()));
        return Hsr.SUCCESS;
    }
}
