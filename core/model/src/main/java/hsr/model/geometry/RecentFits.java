package hsr.model.geometry;

import hsr.model.filter.ExactWork;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a gauge has fitted to triangles in exact arithmetic. A fit's last digits depend on the sample where it was made,
 * so all are forgotten at fixed rows: then no value depends on how the rows were shared among threads.
 */
final class RecentFits<T> {
    private final Map<Integer, T> fits = new HashMap<>();

    void startRow(int row) {
        if (row % DepthGauge.BAND_ROWS == 0) {
            fits.clear();
        }
    }

    @Nullable
    T get(int triangle) {
        return fits.get(triangle);
    }

    void put(int triangle, T fit) {
        ExactWork.count();
        fits.put(triangle, fit);
    }
}
