package hsr.io.camera;

import hsr.model.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds the camera files in the folder of a data set. */
public final class CameraParts {
    /** In a folder with neither a COLMAP model nor a {@code transforms.json}. */
    private static final List<String> OTHER_NAMES =
            List.of("scene_camera.json", "cameras.json", "cameras.npz", "cameras_sphere.npz");

    private CameraParts() {}

    /** The files that {@link CameraFile#read} opens for the cameras. */
    public static List<Path> of(Path path) {
        if (!Files.isDirectory(path)) {
            return ColmapReader.partsBeside(path).orElse(List.of(path));
        }
        List<List<Path>> sets = new ArrayList<>(filesIn(path, List.of("transforms.json")));
        ColmapReader.partsIn(path).ifPresent(sets::add);
        if (sets.isEmpty()) {
            sets.addAll(ScanNetReader.knows(path) ? List.of(ScanNetReader.partsIn(path)) : filesIn(path, OTHER_NAMES));
        }
        if (sets.size() > 1) {
            throw new BadInputException("it has two sets of cameras, whose worlds may differ; name "
                            + sets.get(0).get(0) + " or " + sets.get(1).get(0))
                    .in(path);
        }
        return sets.isEmpty() ? List.of() : sets.get(0);
    }

    private static List<List<Path>> filesIn(Path folder, List<String> names) {
        return names.stream()
                .map(folder::resolve)
                .filter(Files::exists)
                .map(file -> List.of(file))
                .toList();
    }
}
