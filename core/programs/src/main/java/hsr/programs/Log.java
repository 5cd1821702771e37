package hsr.programs;

import hsr.io.FileFaults;
import hsr.io.TemporaryFolder;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The file that takes what a program prints. Only its end is ever quoted, so only that is kept. */
public final class Log {
    private static final int QUOTED_BYTES = 600;
    private static final int QUOTED_LINES = 5;
    private static final long MOST_BYTES = 1 << 20;

    private final Path file;
    private String endBeforeEmptying = "";

    public Log(TemporaryFolder folder) throws IOException {
        file = Files.createFile(folder.file("output.txt")).toRealPath();
    }

    Path file() {
        return file;
    }

    /** Writers append, so the file can be emptied under them. */
    public Redirect redirect() {
        return Redirect.appendTo(file.toFile());
    }

    /** Keeps a program that prints without end from filling the disk. */
    public void trim() throws IOException {
        if (file.toFile().length() > MOST_BYTES) {
            endBeforeEmptying = end();
            Files.write(file, new byte[0]);
        }
    }

    /** The cause, and then the last lines on one line. */
    public String after(String cause) throws IOException {
        List<String> lines =
                end().lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
        String last = String.join(" | ", lines.subList(Math.max(0, lines.size() - QUOTED_LINES), lines.size()));
        return last.isEmpty() ? cause : cause + ", saying: " + FileFaults.withoutControls(last.replace('\t', ' '));
    }

    private String end() throws IOException {
        if (file.toFile().length() == 0) {
            return endBeforeEmptying;
        }
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            byte[] bytes = new byte[(int) Math.min(QUOTED_BYTES, in.length())];
            in.seek(in.length() - bytes.length);
            return new String(bytes, 0, Math.max(0, in.read(bytes)), StandardCharsets.UTF_8);
        }
    }
}
