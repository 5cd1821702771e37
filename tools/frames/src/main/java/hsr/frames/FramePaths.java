package hsr.frames;

import hsr.io.FileFaults;
import hsr.io.FileNames;
import hsr.io.OutputFile;
import hsr.model.BadInputException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Paths in which {@code {frame}} stands for a frame's name. */
public final class FramePaths {
    public static final String PLACEHOLDER = "{frame}";

    private FramePaths() {}

    public static boolean varies(@Nullable Path path) {
        return path != null && path.toString().contains(PLACEHOLDER);
    }

    /** A file's own frames have safe names, but one that a user types may not. */
    public static Path of(Path path, String frame) {
        if (varies(path) && frame.matches("(?s)\\.*|.*[/\\\\].*")) {
            throw new BadInputException(FileFaults.quote(frame)
                            + " is no frame's name: that is its image's, without folder and ending")
                    .in("--frame");
        }
        return varies(path) ? FileNames.pathOf(path.toString().replace(PLACEHOLDER, frame)) : path;
    }

    /** The same, for a file that is to be written. A path that varies gets its folders made. */
    public static Path toWrite(Path path, String frame) {
        Path own = of(path, frame);
        if (varies(path) && own.getParent() != null) {
            OutputFile.createFolder(own.getParent());
        }
        return own;
    }

    /** The innermost folder that is the same for all frames. */
    public static Path sharedFolderOf(Path path) {
        Path folder = path.getParent();
        while (folder != null && varies(folder)) {
            folder = folder.getParent();
        }
        return folder == null ? Path.of("") : folder;
    }

    /** Refuses an output that one frame after another would replace. */
    public static void requireVaries(Path path) {
        if (!varies(path)) {
            throw new BadInputException("every frame would be written to this one file; put " + PLACEHOLDER
                            + " in its path, or name one --frame")
                    .in(path);
        }
    }
}
