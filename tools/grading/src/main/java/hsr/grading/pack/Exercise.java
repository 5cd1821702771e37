package hsr.grading.pack;

import hsr.algorithm.zbuffer.ZBuffer;
import hsr.checking.mistakes.Probes;
import hsr.checking.mistakes.ScreenFace;
import hsr.checking.scenes.Sketch;
import hsr.checking.scenes.Specimen;
import hsr.harness.IdKind;
import hsr.model.Difference;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.List;

/**
 * One scene of the pack. Every face is a triangle, and every number is exact as a float.
 *
 * @param name such as {@code fill-rule-2}
 */
public record Exercise(String name, Skill skill, Scene scene, View view, IdImage answer) {
    static Exercise of(String name, Skill skill, Specimen specimen) {
        Scene scene = specimen.scene();
        return new Exercise(
                name,
                skill,
                scene,
                specimen.view(),
                new ZBuffer().prepare(scene, new Job()).render(specimen.view(), new Job()));
    }

    /** The same picture for a program that always culls: each triangle is turned to face the eye. */
    Exercise facingTheEye() {
        List<ScreenFace> faces = ScreenFace.allOf(scene, view);
        Sketch sketch = Sketch.of(scene);
        for (int face = 0; face < faces.size(); face++) {
            List<Vector3> corners = sketch.faces().get(face);
            if (faces.get(face).isClockwise()) {
                sketch.faces().set(face, List.of(corners.get(0), corners.get(2), corners.get(1)));
            }
        }
        return of(name, skill, sketch.seenIn(view.withCulling(true)));
    }

    public Probes probe(IdImage image) {
        return new Probes(scene, view, answer, image, IdKind.TRIANGLE);
    }

    /** The number of pixels in which an image is not the answer. */
    public long wrongPixelsOf(IdImage image) {
        return Difference.between(answer, image).map(Difference::samples).orElse(0L);
    }
}
