package hsr.model.trace;

import hsr.model.geometry.Fragment;
import hsr.model.geometry.Spans;
import java.util.List;
import java.util.stream.IntStream;

/** The part of every trace that tells what a {@link hsr.model.geometry.Filler} paints. */
public abstract class FillCommentary {
    /** The published step in which a {@code Filler} paints. It tells that itself. */
    public static final String FILL = "Paint the pieces in that order, with no depth test.";

    /** It is shown for a method that has such a counter too. */
    private enum Work {
        SAMPLES_PAINTED
    }

    public abstract boolean isOn();

    public abstract void tell(Step step);

    /** Tells that a fragment's spans have been painted. */
    public void filled(Fragment fragment, Spans spans) {
        if (isOn()) {
            List<Paint> paints = IntStream.range(spans.top(), spans.bottom())
                    .filter(row -> spans.start(row) < spans.end(row))
                    .mapToObj(row -> new Paint(row, spans.start(row), spans.end(row), fragment.triangle(), Double.NaN))
                    .toList();
            int samples =
                    paints.stream().mapToInt(paint -> paint.to() - paint.from()).sum();
            if (samples > 0) {
                String count = samples + (samples == 1 ? " sample" : " samples");
                Step step = new Step(FILL, "{0} is painted on {1}, whatever was there.", Thing.of(fragment), count);
                paints.forEach(step::painting);
                tell(step.major().counting(Work.SAMPLES_PAINTED, samples));
            }
        }
    }
}
