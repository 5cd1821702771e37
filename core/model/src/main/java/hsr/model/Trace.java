package hsr.model;

import hsr.model.geometry.Fragment;
import hsr.model.geometry.Spans;
import hsr.model.trace.Listener;
import hsr.model.trace.Paint;
import hsr.model.trace.Panel;
import hsr.model.trace.Step;
import hsr.model.trace.Thing;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where an algorithm tells its steps, for {@code hsr trace}. Unless its job was made with a {@link Listener}, it is
 * off. Ask {@link #isOn} before making a step, and an untraced run pays only for that.
 */
public final class Trace {
    /** The published step in which a {@code Filler} paints. It tells that itself. */
    public static final String FILL = "Paint the pieces in that order, with no depth test.";

    static final Trace OFF = new Trace(null);

    /** It is shown for a method that has such a counter too. */
    private enum Work {
        SAMPLES_PAINTED
    }

    private final @Nullable Listener listener;
    private Supplier<List<Panel>> state = List::of;

    Trace(@Nullable Listener listener) {
        this.listener = listener;
    }

    public boolean isOn() {
        return listener != null;
    }

    /** From now on, this is asked for the method's state after each step. */
    public void show(Supplier<List<Panel>> panels) {
        if (isOn()) {
            state = panels;
        }
    }

    public void tell(Step step) {
        if (listener != null) {
            step.outcome().ifPresent(change -> {
                listener.posed(step, state);
                change.run();
            });
            listener.took(step, state);
        }
    }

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
