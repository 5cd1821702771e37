package hsr.io;

import hsr.model.Camera;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * A scene with what its file says about seeing it.
 *
 * @param up the direction that is up by the format's convention
 * @param notes one line for each thing in the file that was passed over and that a user might miss
 * @param parts the other files that were read with it, such as materials and buffers
 * @param textures the pictures that it names, which are not read
 * @param savedView the view that it was saved with
 * @param millimetresPerUnit the length of one unit of the scene's coordinates, where the format tells it
 */
public record Model(
        Scene scene,
        Vector3 up,
        List<ModelCamera> cameras,
        List<String> notes,
        List<Path> parts,
        List<Path> textures,
        Optional<View> savedView,
        OptionalDouble millimetresPerUnit) {
    public Model {
        cameras = List.copyOf(cameras);
        notes = List.copyOf(notes);
        parts = List.copyOf(parts);
        textures = List.copyOf(textures);
    }

    /** One with no textures, view or unit. */
    public Model(Scene scene, Vector3 up, List<ModelCamera> cameras, List<String> notes, List<Path> parts) {
        this(scene, up, cameras, notes, parts, List.of(), Optional.empty(), OptionalDouble.empty());
    }

    public Model withScene(Scene other) {
        return new Model(other, up, cameras, notes, parts, textures, savedView, millimetresPerUnit);
    }

    public Model withNotes(List<String> more) {
        List<String> all = Stream.concat(notes.stream(), more.stream()).toList();
        return new Model(scene, up, cameras, all, parts, textures, savedView, millimetresPerUnit);
    }

    /** Shows the whole model, upright. */
    public View view(int width, int height) {
        return Camera.DEFAULT.standing(scene, up).view(scene, width, height);
    }
}
