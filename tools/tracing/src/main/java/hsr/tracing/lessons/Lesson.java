package hsr.tracing.lessons;

import com.fasterxml.jackson.databind.ObjectMapper;
import hsr.io.Resources;
import hsr.model.FaceStyle;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One method's pages, as {@code lessons.json} holds them.
 *
 * @param name that of its algorithm, with which its pages' names start
 */
record Lesson(String name, String title, String idea, List<Page> pages) {
    /** @param scene one of the {@link Course}'s */
    record Page(
            String name,
            String title,
            String algorithm,
            String scene,
            String size,
            @Nullable String samples,
            String text) {}

    /** @param scenes for each, its triangles in order */
    record Course(Map<String, List<Triangle>> scenes, List<Lesson> lessons) {
        static Course read() {
            try {
                return new ObjectMapper().readValue(Resources.text(Lesson.class, "lessons.json"), Course.class);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        Scene scene(String name) {
            SceneBuilder scene = Scene.builder();
            for (Triangle triangle : Objects.requireNonNull(scenes.get(name), name)) {
                scene.style(FaceStyle.PLAIN.withObject(triangle.name))
                        .polygon(triangle.corners.stream()
                                .map(corner -> new Vector3(corner.get(0), corner.get(1), corner.get(2)))
                                .toArray(Vector3[]::new));
            }
            return scene.build();
        }
    }

    record Triangle(String name, List<List<Double>> corners) {}
}
