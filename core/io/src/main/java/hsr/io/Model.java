package hsr.io;

import hsr.model.Camera;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;

/**
 * A scene with what its file says about seeing it.
 *
 * @param up the direction that is up by the format's convention
 * @param notes one line for each thing in the file that was passed over and that a user might miss
 * @param parts the other files that were read with it, such as materials and buffers
 * @param millimetresPerUnit the length of one unit of the scene's coordinates, where the format tells it
 */
public record Model(
        Scene scene,
        Vector3 up,
        List<ModelCamera> cameras,
        List<String> notes,
        List<Path> parts,
        OptionalDouble millimetresPerUnit) {
    public Model {
        cameras = List.copyOf(cameras);
        notes = List.copyOf(notes);
        parts = List.copyOf(parts);
    }

    /** One with no known unit. */
    public Model(Scene scene, Vector3 up, List<ModelCamera> cameras, List<String> notes, List<Path> parts) {
        this(scene, up, cameras, notes, parts, OptionalDouble.empty());
    }

    public Model withScene(Scene other) {
        return new Model(other, up, cameras, notes, parts, millimetresPerUnit);
    }

    /** Shows the whole model, upright. */
    public View view(int width, int height) {
        return Camera.DEFAULT.standing(scene, up).view(scene, width, height);
    }
}
