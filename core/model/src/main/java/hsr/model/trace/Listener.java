package hsr.model.trace;

import java.util.List;
import java.util.function.Supplier;

/** Hears the steps of a job. It asks for the state only if it wants it, and before it returns. */
@FunctionalInterface
public interface Listener {
    void took(Step step, Supplier<List<Panel>> state);

    /** Is called first for a step that is {@link Step#revealing}, while the state does not yet show its outcome. */
    default void posed(Step step, Supplier<List<Panel>> state) {}
}
