package hsr.benchmarks.study;

import hsr.harness.NamedScene;
import hsr.io.JsonField;
import hsr.io.Size;
import hsr.model.Camera;
import hsr.model.Labels;
import hsr.model.StandardView;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One of a study's views, before it has a scene and a size. */
@FunctionalInterface
public interface Viewpoint {
    View view(NamedScene scene, Size pixels);

    /** The scene's usual view, turned about its up by that share of a full turn. */
    static Viewpoint orbit(double turns) {
        double cos = StrictMath.cos(2 * Math.PI * turns);
        double sin = StrictMath.sin(2 * Math.PI * turns);
        return (scene, pixels) -> {
            Vector3 usual = scene.direction();
            Vector3 turned =
                    new Vector3(cos * usual.x() + sin * usual.z(), usual.y(), cos * usual.z() - sin * usual.x());
            return seen(Camera.from(turned), scene, pixels);
        };
    }

    static Viewpoint parse(JsonField json) {
        json.requireKeysAmong("eye", "target", "up", "fov", "ortho", "near", "far", "matrix", "view");
        if (json.get("view").exists()) {
            Optional<StandardView> named = Arrays.stream(StandardView.values())
                    .filter(view -> Labels.of(view).equals(json.get("view").text()))
                    .findFirst();
            json.get("view")
                    .require(
                            named.isPresent() && json.keys().size() == 1,
                            "front, top, right or iso, with nothing beside it");
            return (scene, pixels) ->
                    named.orElseThrow().view(scene.scene(), scene.model().up(), pixels.across(), pixels.down());
        }
        if (json.get("matrix").exists()) {
            json.require(json.keys().size() == 1, "a matrix or the parts of a camera, not both");
            double[] matrix = json.get("matrix").numbers(new double[16]);
            View view = json.placing(() -> View.of(matrix, 1, 1));
            return (scene, pixels) -> view.withSize(pixels.across(), pixels.down());
        }
        Vector3 eye = vector(json.get("eye"));
        Vector3 target = vector(json.get("target"));
        Vector3 up = vector(json.get("up"));
        Double fov = number(json.get("fov"));
        Double ortho = number(json.get("ortho"));
        Double near = number(json.get("near"));
        Double far = number(json.get("far"));
        return (scene, pixels) -> json.placing(
                () -> seen(new Camera(scene.direction(), eye, target, up, fov, ortho, near, far), scene, pixels));
    }

    private static View seen(Camera camera, NamedScene scene, Size pixels) {
        return camera.standing(scene.scene(), scene.model().up()).view(scene.scene(), pixels.across(), pixels.down());
    }

    private static @Nullable Vector3 vector(JsonField json) {
        double[] parts = json.numbers(0, 0, 0);
        return json.exists() ? new Vector3(parts[0], parts[1], parts[2]) : null;
    }

    private static @Nullable Double number(JsonField json) {
        return json.exists() ? json.number() : null;
    }
}
