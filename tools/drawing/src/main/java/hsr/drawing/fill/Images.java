package hsr.drawing.fill;

import hsr.drawing.geometry.Vectors;
import hsr.drawing.geometry.Viewport;
import hsr.drawing.hiding.Occluders;
import hsr.drawing.repair.Facets;
import hsr.model.Vector3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part in view of each of some triangles, worked out when it is first wanted. Threads may share it. */
final class Images {
    /**
     * A triangle's labels that are not those of its edges: one for each side that clipping can give it, and its plane.
     */
    private static final int OWN_LABELS = 16;

    /** The piece is null if nothing of it is in view. Its blur is in pixels. */
    record Image(List<Vector3> inView, @Nullable Piece piece, double blur, long labelOfPlane) {}

    private final Occluders occluders;
    private final Viewport viewport;

    /** Keeps its labels apart from those of other triangles. */
    private final long layer;

    // Threads may race to fill this; they store equal, immutable values.
    private final @Nullable Image[] images;

    Images(Occluders occluders, int layer, Viewport viewport) {
        this.occluders = occluders;
        this.viewport = viewport;
        this.layer = (long) layer << 62;
        images = new Image[occluders.facets().scene().triangleCount()];
    }

    Occluders occluders() {
        return occluders;
    }

    Image of(int triangle) {
        Image image = images[triangle];
        if (image == null) {
            image = project(triangle);
            images[triangle] = image;
        }
        return image;
    }

    private Image project(int triangle) {
        Facets facets = occluders.facets();
        double tolerance = facets.welded().sheetOf(triangle).tolerance();
        List<Vector3> whole = Vectors.cornersOf(facets.scene(), triangle);
        List<Vector3> inView = viewport.clip(whole, tolerance);
        long own = Long.MIN_VALUE | layer | (long) triangle * OWN_LABELS;
        if (inView.size() < 3) {
            return new Image(inView, null, 0, own);
        }
        boolean isWhole = inView.equals(whole);
        long[] labels = new long[inView.size()];
        for (int k = 0; k < labels.length; k++) {
            int edge = isWhole ? k : edgeUnder(inView.get(k), inView.get((k + 1) % labels.length), whole, tolerance);
            labels[k] = edge < 0 ? own + 1 + k : labelOf(triangle, edge);
        }
        return new Image(
                inView, Piece.of(inView, labels, whole.get(0), viewport), viewport.blurOf(inView, tolerance), own);
    }

    /** -1 if the side runs along none. */
    private static int edgeUnder(Vector3 from, Vector3 to, List<Vector3> triangle, double tolerance) {
        for (int edge = 0; edge < 3; edge++) {
            Vector3 start = triangle.get(edge);
            Vector3 along = Vectors.unit(triangle.get((edge + 1) % 3).minus(start));
            if (Math.max(
                            Vectors.length(from.minus(start).cross(along)),
                            Vectors.length(to.minus(start).cross(along)))
                    <= tolerance) {
                return edge;
            }
        }
        return -1;
    }

    private long labelOf(int triangle, int edge) {
        int from = occluders.facets().scene().vertex(triangle, edge);
        int to = occluders.facets().scene().vertex(triangle, (edge + 1) % 3);
        return layer | (long) Math.min(from, to) << 31 | Math.max(from, to);
    }
}
