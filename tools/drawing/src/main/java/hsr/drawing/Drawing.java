package hsr.drawing;

import hsr.drawing.Intersections.Meeting;
import hsr.drawing.Welding.Welded;
import hsr.model.BadInputException;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.Projection;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;

/**
 * The lines and surfaces of a scene in one view.
 *
 * @param scene as welded; it has the face ids of the one that was given
 * @param lines all that are in view, also where several coincide on screen; {@link Strokes} draws those once
 * @param regions by face; empty unless the options ask for a fill
 * @param cutFaces empty unless the options have a section
 * @param weldDistance what is this close was taken for one, in the model's main piece
 * @param roundingDistance how far apart the file's rounding may have put what belongs together there. It is more than
 *     the weld distance where that would have merged thin things.
 */
public record Drawing(
        Scene scene,
        View view,
        List<Line> lines,
        List<Region> regions,
        List<CutFace> cutFaces,
        double weldDistance,
        double roundingDistance) {
    /** A matrix whose entries differ in size by more than this is beyond plain doubles. */
    private static final double WIDEST_RANGE = 0x1p400;

    public static Drawing of(Scene given, View givenView, Options options, Job job) {
        View view = givenView.withSamples(1, 1);
        options.section().ifPresent(section -> section.requireSeenIn(view));
        Welded welded = Welding.of(given, shareFor(view, options), job);
        if (!welded.isExact()) {
            return ofModel(welded, view, options, job);
        }
        if (options.section().isPresent()) {
            throw new BadInputException("a section cannot be drawn at this scale");
        }
        Projection projection = Projection.inParallel(welded.scene(), view, job);
        List<Line> lines = new ExactLines(projection, options, job).all();
        return new Drawing(
                welded.scene(),
                view,
                lines,
                options.fill() ? Regions.exact(projection, job) : List.of(),
                List.of(),
                0,
                0);
    }

    private static OptionalDouble shareFor(View view, Options options) {
        DoubleSummaryStatistics sizes = Arrays.stream(view.matrix())
                .map(Math::abs)
                .filter(size -> size > 0)
                .summaryStatistics();
        if (sizes.getMax() / sizes.getMin() > WIDEST_RANGE) {
            return OptionalDouble.of(0);
        }
        // A section's corners are rounded, so it needs the least tolerance that doubles have.
        return (options.section().isPresent() && options.weld().orElse(1) == 0)
                ? OptionalDouble.of(Double.MIN_VALUE)
                : options.weld();
    }

    /** Repairs the surface, finds its lines, hides them, and fills what is left. */
    private static Drawing ofModel(Welded welded, View view, Options options, Job job) {
        Viewport viewport = new Viewport(view, options.section());
        RepairedSurface surface = new RepairedSurface(welded, viewport, job);

        Caps caps = options.section().isPresent() ? Caps.of(surface, viewport, job) : Caps.NONE;
        List<Meeting> meetings = new Intersections(surface, job).all(options.fill(), job);
        Occluders occluders = new Occluders(surface, caps.pieces(), viewport, job);
        List<Line> lines = new RepairedLines(surface, occluders, viewport, options).all(meetings, job);
        List<Region> regions = options.fill()
                ? new RepairedFill(surface, viewport, options.section().isPresent(), job).regions(meetings, caps)
                : List.of();
        return new Drawing(
                welded.scene(),
                view,
                lines,
                regions,
                caps.faces(),
                welded.main().tolerance(),
                welded.main().blur());
    }

    /** Whether the file is too coarse both to close its seams and to keep its thin things. Those were kept. */
    public boolean isTooCoarse() {
        return roundingDistance > weldDistance;
    }
}
