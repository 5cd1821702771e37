package hsr.io.read.gltf;

import hsr.io.JsonField;
import hsr.io.ModelCamera;
import hsr.io.read.Source;
import hsr.io.read.Transform;
import hsr.model.BadInputException;
import hsr.model.Camera;
import hsr.model.Vector3;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the camera on a node. It looks along the node's -z, with +y up, and the node's scale is ignored. */
final class Cameras {
    private Cameras() {}

    /** A camera that cannot be used is a note, since the geometry does not depend on it. */
    static Optional<ModelCamera> of(JsonField node, Transform toWorld, JsonField root, Source source) {
        JsonField reference = node.get("camera");
        try {
            JsonField json = reference.itemOf(root.get("cameras"));
            List<String> names = Stream.of(
                            String.valueOf(reference.whole()),
                            json.get("name").text(""),
                            node.get("name").text(""))
                    .filter(name -> !name.isEmpty())
                    .distinct()
                    .toList();
            return Optional.of(
                    json.get("type").text().equals("orthographic")
                            ? parallel(names, json.get("orthographic"), toWorld)
                            : perspective(names, json.get("perspective"), toWorld));
        } catch (BadInputException e) {
            source.note(reference.place() + " cannot be used: " + e.getMessage());
            return Optional.empty();
        }
    }

    private static ModelCamera perspective(List<String> names, JsonField lens, Transform toWorld) {
        double fov = StrictMath.toDegrees(lens.get("yfov").number());
        double aspect = lens.get("aspectRatio").number(0);
        return new ModelCamera(
                names,
                aimed(
                        toWorld,
                        fov,
                        null,
                        lens.get("znear").number(),
                        lens.get("zfar").number(Double.POSITIVE_INFINITY)),
                aspect > 0 ? OptionalDouble.of(aspect) : OptionalDouble.empty());
    }

    private static ModelCamera parallel(List<String> names, JsonField lens, Transform toWorld) {
        double halfHeight = lens.get("ymag").number();
        lens.get("xmag").require(lens.get("xmag").number() > 0, "positive");
        return new ModelCamera(
                names,
                aimed(
                        toWorld,
                        null,
                        2 * halfHeight,
                        lens.get("znear").number(),
                        lens.get("zfar").number()),
                OptionalDouble.of(lens.get("xmag").number() / halfHeight));
    }

    private static Camera aimed(
            Transform toWorld, @Nullable Double fov, @Nullable Double ortho, double near, double far) {
        Vector3 eye = toWorld.origin();
        Vector3 target = eye.minus(toWorld.z().unit().times(Math.max(1, eye.length())));
        return new Camera(Vector3.Z_AXIS, eye, target, toWorld.y(), fov, ortho, near, far);
    }
}
