package hsr.frames;

import hsr.checking.plugins.Plugin;
import hsr.harness.NamedView;
import hsr.harness.Shot;
import hsr.io.Fingerprint;
import hsr.io.Sha256;
import hsr.model.Scene;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where a run of many frames keeps a {@link Receipt} for each. Runs may share the folder, also at one time.
 *
 * @param run the fingerprint of all that its frames have in common
 */
record Receipts(Path folder, String run) {
    /** The fingerprint of a scene, of the options that can change a result, and of this build with its plug-ins. */
    public static String runOf(Scene scene, List<String> options, List<Plugin> plugins) {
        return Fingerprint.of(Stream.of(
                        Stream.of(Fingerprint.of(scene), Fingerprint.ofBuild()),
                        options.stream(),
                        plugins.stream().map(plugin -> plugin.name() + "=" + Sha256.of(plugin.path())))
                .flatMap(words -> words)
                .toList());
    }

    /** In a hidden folder, so that they travel with the outputs. */
    public static Receipts beside(Path output, String run) {
        return new Receipts(FrameFiles.folderBeside(output), run);
    }

    /**
     * In the user's cache, where whoever made the images cannot plant a verdict. Empty if there is none to write in.
     */
    public static Optional<Receipts> inCache(String run) {
        String named = Objects.requireNonNullElse(System.getenv("XDG_CACHE_HOME"), "");
        Path cache = named.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(named);
        Path folder = cache.resolve("hsr").resolve(run);
        try {
            // Java's name for the home of a user who has none is "?".
            return folder.isAbsolute() && Files.isWritable(Files.createDirectories(folder))
                    ? Optional.of(new Receipts(folder, run))
                    : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** The inputs are whatever else this frame alone depends on. */
    public Receipt of(NamedView frame, Shot shot, List<String> inputs) {
        List<String> words = new ArrayList<>(List.of(run, frame.name(), shot.toString()));
        words.addAll(inputs);
        return new Receipt(folder.resolve(Fingerprint.of(words) + Receipt.ENDING));
    }

    /** Deletes the folder, which must be this run's alone. */
    public void discard() {
        Stream.ofNullable(folder.toFile().listFiles()).flatMap(Arrays::stream).forEach(File::delete);
        folder.toFile().delete();
    }
}
