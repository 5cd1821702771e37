package hsr.model.geometry;

import hsr.model.filter.ExactWork;
import hsr.model.filter.Rounding;
import hsr.model.screen.ScreenPoint;
import hsr.model.screen.ScreenTransform;
import java.util.Arrays;

/** Sets up the {@link Outline}s of triangles and fragments. Each thread needs its own. */
public final class Tracer {
    private final Projection projection;
    private final ScreenTransform transform;
    private ScreenPoint[] corners = {new ScreenPoint(), new ScreenPoint(), new ScreenPoint()};

    public Tracer(Projection projection) {
        this.projection = projection;
        transform = projection.transform();
    }

    /** Sets the outline to a triangle's, and returns true; or returns false if the triangle can cover no sample. */
    public boolean trace(int triangle, Outline outline) {
        if (!projection.isPlain(triangle)) {
            Fragment part = projection.partInView(triangle);
            return part != null && tracePlaced(part, projection.frustum().winding(part.plane()), outline);
        }
        int winding = loadPlain(triangle);
        return projection.shows(triangle, winding) && outline.set(projection, triangle, null, corners, 3, winding);
    }

    /** Sets the outline to a fragment's, and returns true; or returns false if the fragment can cover no sample. */
    public boolean trace(Fragment fragment, Outline outline) {
        int triangle = fragment.triangle();
        if (!projection.isPlain(triangle)) {
            Fragment part = projection.partInView(fragment);
            return part != null && tracePlaced(part, projection.frustum().winding(part.plane()), outline);
        }
        if (projection.samplesAround(triangle).isEmpty()) {
            return false;
        }
        if (fragment.isWhole()) {
            return trace(triangle, outline);
        }
        int winding = loadPlain(triangle);
        return projection.shows(fragment.triangle(), winding) && tracePlaced(fragment, winding, outline);
    }

    /** Traces a fragment that lies between the near and far planes. */
    private boolean tracePlaced(Fragment fragment, int winding, Outline outline) {
        int count = fragment.cornerCount();
        if (count > corners.length) {
            corners = new ScreenPoint[2 * count];
            Arrays.setAll(corners, k -> new ScreenPoint());
        }
        for (int k = 0; k < count; k++) {
            ScreenPoint corner = corners[k];
            fragment.corner(k).place(transform, corner);
            int row = ScreenTransform.certainCeiling(corner.y, corner.error, transform.rows);
            corner.row = row >= 0 ? row : transform.exactRow(fragment.corner(k).exact());
        }
        return outline.set(projection, fragment.triangle(), fragment, corners, count, winding);
    }

    /** Loads a plain triangle's corners, and returns 1 if it appears anticlockwise, -1 if clockwise, 0 if edge-on. */
    private int loadPlain(int triangle) {
        ScreenPoint a = corners[0];
        ScreenPoint b = corners[1];
        ScreenPoint c = corners[2];
        projection.fetch(triangle);
        projection.load(triangle, 0, a);
        projection.load(triangle, 1, b);
        projection.load(triangle, 2, c);
        ExactWork.ask();
        double bx = b.x - a.x;
        double by = b.y - a.y;
        double cx = c.x - a.x;
        double cy = c.y - a.y;
        double area = cx * by - bx * cy;
        double e = Math.max(a.error, Math.max(b.error, c.error));
        double reach = Math.abs(bx) + Math.abs(by) + Math.abs(cx) + Math.abs(cy);
        if (Math.abs(area) > Rounding.areaError(e, reach)) {
            return area > 0 ? 1 : -1;
        }
        return projection.windingOf(triangle);
    }
}
