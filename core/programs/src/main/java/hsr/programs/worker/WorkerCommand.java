package hsr.programs.worker;

import hsr.io.FileFaults;
import hsr.io.FileNames;
import hsr.model.BadInputException;
import hsr.programs.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A worker as a user names it.
 *
 * @param folder where it is started
 */
public record WorkerCommand(String name, String command, Path folder) {
    public WorkerCommand {
        if (!name.equals(FileFaults.withoutControls(name))) {
            throw new BadInputException("the name " + FileFaults.quote(name) + " has a control character");
        }
        if (Words.in(command).isEmpty()) {
            throw new BadInputException("the command of " + FileFaults.quote(name) + " is empty");
        }
    }

    /** From {@code NAME=COMMAND}, to be started in the working folder. */
    public static WorkerCommand parse(String text) {
        String[] parts = text.split("=", 2);
        if (parts.length < 2 || parts[0].isBlank() || parts[0].contains("/") || parts[0].contains(" -")) {
            throw new BadInputException(FileFaults.quote(text) + " is not NAME=COMMAND, such as 'mine=./worker'");
        }
        return new WorkerCommand(parts[0].strip(), parts[1].strip(), Path.of(""));
    }

    public List<String> words() {
        return Words.in(command);
    }

    /** What its words would be as files in its folder: its program, perhaps, and a script. */
    public Stream<Path> files() {
        return words().stream().filter(FileNames::fitsLocale).map(folder::resolve);
    }

    /** The option that names it. */
    public List<String> option() {
        return List.of("--worker", name + "=" + command);
    }
}
