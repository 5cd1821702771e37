package hsr.model;

import hsr.model.trace.FillCommentary;
import hsr.model.trace.Listener;
import hsr.model.trace.Panel;
import hsr.model.trace.Step;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Where an algorithm tells its steps, for {@code hsr trace}. Unless its job was made with a {@link Listener}, it is
 * off. Ask {@link #isOn} before making a step, and an untraced run pays only for that.
 */
public final class Trace extends FillCommentary {
    static final Trace OFF = new Trace(null);

    private final @Nullable Listener listener;
    private Supplier<List<Panel>> state = List::of;

    Trace(@Nullable Listener listener) {
        this.listener = listener;
    }

    @Override
    public boolean isOn() {
        return listener != null;
    }

    /** From now on, this is asked for the method's state after each step. */
    public void show(Supplier<List<Panel>> panels) {
        if (isOn()) {
            state = panels;
        }
    }

    @Override
    public void tell(Step step) {
        if (listener != null) {
            step.outcome().ifPresent(change -> {
                listener.posed(step, state);
                change.run();
            });
            listener.took(step, state);
        }
    }
}
