package hsr.grading;

import hsr.grading.pack.Exercise;
import hsr.harness.IdKind;
import hsr.harness.RunFailure;
import hsr.io.Text;
import hsr.model.Difference;
import hsr.model.IdImage;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a renderer made of one exercise: an image, or a failure.
 *
 * @param isRightAfresh whether a wrong image was right in a worker that had had no request before
 */
public record Answer(
        Exercise exercise,
        @Nullable IdImage image,
        @Nullable RunFailure failure,
        boolean isRightAfresh) {
    boolean isRight() {
        return exercise.answer().equals(image);
    }

    /** What is wrong, in a clause. */
    public String fault() {
        if (image == null) {
            return Objects.requireNonNull(failure).getMessage();
        }
        Difference difference = Difference.between(exercise.answer(), image).orElseThrow();
        return Text.count(difference.samples(), "wrong pixel") + "; column " + difference.column() + ", row "
                + difference.row() + " has "
                + (difference.actual() < IdImage.NOTHING
                        ? "a negative id"
                        : IdKind.TRIANGLE.describe(difference.actual()))
                + " in place of " + IdKind.TRIANGLE.describe(difference.expected());
    }

    /** As in "ties-1, 2 triangles at 16x16". */
    public String scene() {
        return exercise.name() + ", " + Text.count(exercise.scene().triangleCount(), "triangle") + " at "
                + exercise.view().width() + "x" + exercise.view().height();
    }
}
