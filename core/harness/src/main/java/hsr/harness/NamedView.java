package hsr.harness;

import hsr.io.Size;
import hsr.model.BadInputException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One frame that a user asked for, not yet fitted to the scene.
 *
 * @param name unique in its file, and safe as one part of a path
 * @param position among the {@code count} frames of its file or batch, from 0
 * @param source the file or option that it came from, for messages
 * @param fault why it cannot be seen at all, such as a lost pose; null if it can
 * @param sizing gives the size of its image; from the supplier only if neither the user nor the camera gave one
 * @param takesUsualSize whether any size will do then
 */
public record NamedView(
        String name,
        int position,
        int count,
        String source,
        @Nullable String fault,
        Function<Supplier<Size>, Size> sizing,
        boolean takesUsualSize,
        Function<Size, Shot> fit) {
    public Shot shot(Supplier<Size> otherwise) {
        if (fault != null) {
            throw placed(new BadInputException(fault));
        }
        Size size = sizing.apply(otherwise);
        return placing(() -> fit.apply(size));
    }

    /** Does work for this frame, and names it in any refusal. */
    public <T> T placing(Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInputException e) {
            throw placed(e);
        }
    }

    private BadInputException placed(BadInputException e) {
        return source.isEmpty() ? e : e.in(count == 1 ? source : source + ": frame " + name);
    }
}
