package hsr.grading;

import com.fasterxml.jackson.databind.ObjectMapper;
import hsr.grading.pack.Exercise;
import hsr.grading.pack.Pack;
import hsr.io.DifferencePicture;
import hsr.io.Matrices;
import hsr.io.NpyWriter;
import hsr.io.ObjWriter;
import hsr.io.OutputFile;
import hsr.io.OutputFolder;
import hsr.io.Png;
import hsr.model.BadInputException;
import hsr.model.Labels;
import hsr.programs.worker.Worker;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A pack as files, with its answers. */
public final class PackFolder {
    private static final String LIST = "pack.json";

    record Entry(String name, String skill, String size, List<Double> matrix, String clip, boolean cull) {}

    record Listing(int pack, long seed, List<Entry> scenes) {}

    private final Path path;

    /** Refuses a folder that holds anything but an earlier pack. */
    public PackFolder(Path path) {
        this.path = path;
        OutputFile.requireFolderCanBeMade(path);
        String[] names = path.toFile().list((folder, name) -> !name.equals(OutputFolder.LIST));
        if (names != null && names.length > 0 && earlier().isEmpty()) {
            throw new BadInputException("it holds other files; export to a new folder").in(path);
        }
    }

    private Optional<Listing> earlier() {
        try {
            return Optional.ofNullable(
                            new ObjectMapper().readValue(path.resolve(LIST).toFile(), Listing.class))
                    .filter(listing -> listing.pack() > 0);
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Writes nothing if it would replace a file that has been changed: a scene and its answer have to agree. */
    public void write(Pack pack) {
        OutputFolder folder = new OutputFolder(path);
        Map<String, OutputFile.Content> files = filesOf(pack);
        files.keySet().forEach(folder::requireCanWrite);
        files.forEach(folder::write);
    }

    private static Map<String, OutputFile.Content> filesOf(Pack pack) {
        Listing listing = new Listing(
                Pack.VERSION,
                pack.seed(),
                pack.exercises().stream()
                        .map(exercise -> new Entry(
                                exercise.name(),
                                exercise.skill().label(),
                                exercise.view().width() + "x" + exercise.view().height(),
                                Arrays.stream(exercise.view().matrix()).boxed().toList(),
                                Labels.of(exercise.view().depthRange()),
                                exercise.view().cullsBackFaces()))
                        .toList());
        Map<String, OutputFile.Content> files = new LinkedHashMap<>();
        files.put(
                LIST,
                out -> out.write(
                        new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsBytes(listing)));
        for (Exercise exercise : pack.exercises()) {
            String name = exercise.name();
            files.put(name + ".obj", out -> ObjWriter.write(exercise.scene(), exercise.view(), out));
            files.put(
                    name + ".txt",
                    out -> out.write(
                            (Matrices.format(exercise.view().matrix()) + "\n").getBytes(StandardCharsets.UTF_8)));
            files.put(name + ".npy", out -> NpyWriter.write(exercise.answer(), out));
            files.put(name + ".png", out -> Png.write(DifferencePicture.sideBySide(exercise.answer(), null), out));
            files.put(name + ".bin", out -> Worker.writeRequests(exercise.scene(), exercise.view(), out));
        }
        return files;
    }
}
