package hsr.programs;

import hsr.harness.RunFailure;
import hsr.harness.Status;
import hsr.io.Matrices;
import hsr.io.NpyArray;
import hsr.io.ObjWriter;
import hsr.io.TemporaryFolder;
import hsr.io.Text;
import hsr.model.BadInputException;
import hsr.model.Scene;
import hsr.model.View;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A renderer that is started for each image. It reads the scene from a file, and writes its images to files. */
public final class Program {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(scene|matrix|size|ids|depth)}");

    /** Ids and depths of 8 bytes, each with up to 4 channels. */
    private static final long MOST_BYTES_A_SAMPLE = 64;

    private final String template;
    private final List<String> words;

    public Program(String command) {
        template = command;
        words = Words.in(command);
        for (String needed : List.of("scene", "matrix", "size")) {
            if (!uses(needed)) {
                throw new BadInputException("the command must have {" + needed + "} among its arguments");
            }
        }
        if (!uses("ids") && !uses("depth")) {
            throw new BadInputException("the command must have {ids} or {depth} among its arguments");
        }
    }

    public boolean uses(String placeholder) {
        return words.stream().anyMatch(word -> word.contains("{" + placeholder + "}"));
    }

    public String template() {
        return template;
    }

    /** The files for those of {@code {ids}} and {@code {depth}} that the command has. */
    public Map<String, Path> imageFiles(Function<String, Path> fileOfKind) {
        Map<String, Path> images = new LinkedHashMap<>();
        Stream.of("ids", "depth").filter(this::uses).forEach(kind -> images.put(kind, fileOfKind.apply(kind)));
        return images;
    }

    public List<String> arguments(Path scene, View view, Map<String, Path> imageFiles) {
        Map<String, Object> values = new HashMap<>(imageFiles);
        values.put("scene", scene);
        values.put("matrix", Matrices.format(view.matrix()));
        values.put("size", view.width() + "x" + view.height());
        return words.stream()
                .map(word -> PLACEHOLDER
                        .matcher(word)
                        .replaceAll(name -> Matcher.quoteReplacement(String.valueOf(values.get(name.group(1))))))
                .toList();
    }

    /**
     * Runs it on a view with OpenGL's depth range and one sample a pixel.
     *
     * @throws RunFailure if it gives no arrays
     */
    public Images render(Scene scene, View view, double timeoutSeconds) {
        try (TemporaryFolder folder = new TemporaryFolder("hsr-run")) {
            Map<String, Path> images = imageFiles(kind -> folder.file(kind + ".npy"));
            folder.write("scene.obj", out -> ObjWriter.write(scene, out));
            try {
                run(arguments(folder.file("scene.obj"), view, images), new Log(folder), timeoutSeconds);
                return new Images(read(images, "ids"), read(images, "depth"));
            } catch (RunFailure failure) {
                folder.requireRoomFor(MOST_BYTES_A_SAMPLE * view.columns() * view.rows());
                throw failure;
            }
        } catch (IOException e) {
            throw TemporaryFolder.fault(e);
        }
    }

    private static void run(List<String> arguments, Log log, double timeoutSeconds) throws IOException {
        OptionalInt status = ProcessFamily.run(arguments, log, timeoutSeconds);
        if (status.isEmpty()) {
            throw new RunFailure(Status.TIMEOUT, log.after("still running after " + Text.plain(timeoutSeconds) + " s"));
        }
        if (status.getAsInt() != 0) {
            throw new RunFailure(Status.ERROR, log.after(ProcessFamily.describeExit(status.getAsInt())));
        }
    }

    private static @Nullable NpyArray read(Map<String, Path> images, String kind) {
        Path file = images.get(kind);
        return file == null ? null : reading(() -> NpyArray.read(file, "{" + kind + "}"));
    }

    /** Does work on a program's arrays. If they are not the images that were asked for, its run has failed. */
    public static <T> T reading(Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInputException e) {
            throw new RunFailure(Status.ERROR, "its output cannot be used: " + e.getMessage());
        }
    }
}
