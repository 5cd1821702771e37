package hsr.grading;

import com.fasterxml.jackson.databind.ObjectMapper;
import hsr.grading.pack.Exercise;
import hsr.grading.pack.Pack;
import hsr.io.DifferencePicture;
import hsr.io.Matrices;
import hsr.io.NpyWriter;
import hsr.io.ObjWriter;
import hsr.io.OutputFile;
import hsr.io.Png;
import hsr.model.BadInputException;
import hsr.programs.worker.Worker;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** A pack as files, with its answers. */
public final class PackFolder {
    private static final String LIST = "pack.json";

    record Entry(String name, String skill, String size, List<Double> matrix, boolean cull) {}

    record Listing(int pack, long seed, List<Entry> scenes) {}

    private final Path folder;

    /** Refuses a folder that holds anything but an earlier pack. */
    public PackFolder(Path folder) {
        this.folder = folder;
        OutputFile.requireFolderCanBeMade(folder);
        String[] names = folder.toFile().list();
        if (names != null && names.length > 0 && !holdsAPack()) {
            throw new BadInputException("it holds other files; export to a new folder").in(folder);
        }
    }

    private boolean holdsAPack() {
        try {
            return new ObjectMapper()
                            .readValue(folder.resolve(LIST).toFile(), Listing.class)
                            .pack()
                    > 0;
        } catch (IOException e) {
            return false;
        }
    }

    public void write(Pack pack) {
        OutputFile.createFolder(folder);
        Listing listing = new Listing(
                Pack.VERSION,
                pack.seed(),
                pack.exercises().stream()
                        .map(exercise -> new Entry(
                                exercise.name(),
                                exercise.skill().label(),
                                exercise.view().width() + "x" + exercise.view().height(),
                                Arrays.stream(exercise.view().matrix()).boxed().toList(),
                                exercise.view().cullsBackFaces()))
                        .toList());
        save(
                "pack",
                ".json",
                out -> out.write(
                        new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsBytes(listing)));
        for (Exercise exercise : pack.exercises()) {
            save(exercise.name(), ".obj", out -> ObjWriter.write(exercise.scene(), out));
            save(
                    exercise.name(),
                    ".txt",
                    out -> out.write(
                            (Matrices.format(exercise.view().matrix()) + "\n").getBytes(StandardCharsets.UTF_8)));
            save(exercise.name(), ".npy", out -> NpyWriter.write(exercise.answer(), out));
            save(exercise.name(), ".png", out -> Png.write(DifferencePicture.sideBySide(exercise.answer(), null), out));
            save(exercise.name(), ".bin", out -> Worker.writeRequests(exercise.scene(), exercise.view(), out));
        }
    }

    private void save(String name, String ending, OutputFile.Content content) {
        new OutputFile(folder.resolve(name + ending), ending).write(content);
    }
}
