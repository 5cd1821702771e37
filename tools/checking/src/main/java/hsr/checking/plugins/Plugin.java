package hsr.checking.plugins;

import hsr.io.FileFaults;
import hsr.io.FileNames;
import hsr.model.BadInputException;
import java.io.File;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A jar or a folder of classes, as a user gives it: {@code F.jar} or {@code NAME=F.jar}.
 *
 * @param name empty if its algorithms keep their own names
 */
public record Plugin(String name, Path path) {
    private static final Pattern NAMED = Pattern.compile("([^=/\\\\\\p{Cntrl}]+)=(.*)", Pattern.DOTALL);

    /** A relative path starts in the folder. Text that names an existing file is a path, even if it holds a "=". */
    public static Plugin parse(String text, Path folder) {
        Matcher parts = NAMED.matcher(text);
        if (!parts.matches() || new File(folder.toAbsolutePath().toFile(), text).exists()) {
            return new Plugin("", folder.resolve(FileNames.pathOf(text)));
        }
        if (parts.group(2).isEmpty()) {
            throw new BadInputException(FileFaults.quote(text) + " is not NAME=F.jar");
        }
        return new Plugin(parts.group(1), folder.resolve(FileNames.pathOf(parts.group(2))));
    }

    public boolean isNamed() {
        return !name.isEmpty();
    }

    /** The same from any working folder. */
    public Plugin absolute() {
        return new Plugin(name, path.toAbsolutePath().normalize());
    }

    /** As {@link #parse} reads it. */
    @Override
    public String toString() {
        return (isNamed() ? name + "=" : "") + (path.toString().isEmpty() ? "." : path);
    }
}
