package hsr.cli;

import hsr.checking.Catalogue;
import hsr.checking.Entrant;
import hsr.model.BadInputException;
import hsr.programs.worker.WorkerCommand;
import hsr.programs.worker.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Programs that are entries beside the algorithms. */
final class WorkerOptions {
    @Option(
            names = "--worker",
            paramLabel = "'NAME=COMMAND'",
            description =
                    "Add a long-running program that speaks hsr's worker protocol. It runs with your rights. May be repeated.")
    List<WorkerCommand> commands = new ArrayList<>();

    void requireFreeNames(Catalogue catalogue) {
        try {
            catalogue.requireFree(commands.stream().map(WorkerCommand::name).toList());
        } catch (BadInputException e) {
            throw e.in("--worker");
        }
    }

    List<Entrant> open(Workers workers, Catalogue catalogue) {
        requireFreeNames(catalogue);
        return commands.stream().map(workers::open).map(Entrant::of).toList();
    }

    /** For a command that runs one algorithm or one worker. */
    Optional<Entrant> oneOf(@Nullable String algorithm, Workers workers, Catalogue catalogue) {
        List<Entrant> named = new ArrayList<>(open(workers, catalogue));
        named.addAll(algorithm == null ? List.of() : algorithmsIn(algorithm, catalogue));
        if (named.size() > 1) {
            throw new BadInputException("this runs one algorithm or one worker; 'hsr compare' runs several");
        }
        return named.stream().findFirst();
    }

    /** The algorithms in a list. It may name workers too, which take part whether it does or not. */
    List<Entrant> algorithmsIn(String list, Catalogue catalogue) {
        return Catalogue.labelsIn(list).stream()
                .filter(label ->
                        commands.stream().noneMatch(command -> command.name().equals(label)))
                .map(catalogue::find)
                .toList();
    }
}
