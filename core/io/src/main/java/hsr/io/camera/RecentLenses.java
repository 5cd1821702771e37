package hsr.io.camera;

import hsr.model.SamplePositions;
import hsr.model.View;
import hsr.model.tile.SampleTable;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The sample positions of the lenses that were last used. They depend on neither the scene nor the pose, so all frames
 * of a process share them.
 */
final class RecentLenses {
    /** Enough for the cameras of a rig. Where each frame has a lens of its own, more would only fill the heap. */
    private static final int MOST_LENSES = 8;

    private static final long MOST_BYTES =
            Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 4);

    private record Key(Intrinsics intrinsics, int width, int height, int samplesAcross, int samplesDown) {}

    /** From the one that was used longest ago. */
    private static final Map<Key, SampleTable> TABLES = new LinkedHashMap<>();

    private RecentLenses() {}

    static synchronized SampleTable tableOf(Intrinsics intrinsics, View view, SamplePositions source) {
        Key key = new Key(intrinsics, view.width(), view.height(), view.samplesAcross(), view.samplesDown());
        SampleTable known = TABLES.remove(key);
        SampleTable table = known == null ? new SampleTable(view, source, MOST_BYTES) : known;
        TABLES.put(key, table);
        Iterator<SampleTable> oldest = TABLES.values().iterator();
        while (TABLES.size() > MOST_LENSES
                || TABLES.values().stream().mapToLong(SampleTable::bytes).sum() > MOST_BYTES) {
            oldest.next();
            oldest.remove();
        }
        return table;
    }
}
