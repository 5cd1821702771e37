package hsr.cli;

import hsr.harness.Catalogue;
import hsr.harness.Entrant;
import hsr.model.BadInputException;
import hsr.programs.worker.Worker;
import hsr.programs.worker.WorkerCommand;
import hsr.programs.worker.Workers;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** Programs that are entries beside the algorithms. */
final class WorkerOptions {
    @Option(
            names = "--worker",
            paramLabel = "'NAME=COMMAND'",
            description =
                    "Add a long-running program that speaks hsr's worker protocol. It runs with your rights. May be repeated.")
    List<WorkerCommand> commands = new ArrayList<>();

    /** Refuses a name that is taken. */
    List<Entrant> open(Workers workers, Catalogue catalogue) {
        List<Worker> opened = commands.stream().map(workers::open).toList();
        try {
            catalogue.with(opened);
        } catch (BadInputException e) {
            throw e.in("--worker");
        }
        return opened.stream().map(worker -> new Entrant(worker.name(), worker)).toList();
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
