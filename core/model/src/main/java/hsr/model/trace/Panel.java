package hsr.model.trace;

import hsr.model.BadInputException;
import hsr.model.geometry.DepthPlane;
import hsr.model.geometry.Outline;
import java.util.List;
import java.util.stream.Stream;

/** One picture of a method's state. Streams are read at once, and only as far as the page has room. */
public sealed interface Panel {
    String title();

    record Listing(String title, Stream<Item> items) implements Panel {}

    /** Things where they lie on screen. A span that is listed with a face is drawn in its colour. */
    record Plan(String title, Stream<Item> items) implements Panel {}

    /** Each branch comes after its parent. */
    record Tree(String title, List<Branch> branches) implements Panel {
        public Tree {
            for (int place = 0; place < branches.size(); place++) {
                int parent = branches.get(place).parent;
                if (parent < -1 || parent >= place) {
                    throw new BadInputException("branch " + place + " of a tree has the parent " + parent
                            + ", which is not an earlier branch or -1");
                }
            }
        }
    }

    /** Its parent is a place among the branches, or -1 for the top one. */
    record Branch(int parent, String way, Item item) {}

    /**
     * The plane of a scan line, with columns across and depth up.
     *
     * @param boxes segments, or parts of them, whose extents are being compared
     * @param spans of that line, which are drawn one under another
     */
    record Section(String title, Stream<Segment> segments, List<Segment> boxes, List<Item> spans) implements Panel {}

    /** A triangle's depths at the first and last column of a span. */
    record Segment(int triangle, Thing.Span span, double firstDepth, double lastDepth) {
        public static Segment of(Outline outline, Thing.Span span) {
            DepthPlane depth = outline.depth();
            return new Segment(
                    outline.triangle(), span, depth.at(span.from(), span.row()), depth.at(span.to() - 1, span.row()));
        }
    }

    /** The depths that were stored with the samples painted so far. */
    record Depths(String title) implements Panel {}

    /** All windows that steps have named so far. */
    record Windows(String title) implements Panel {}
}
