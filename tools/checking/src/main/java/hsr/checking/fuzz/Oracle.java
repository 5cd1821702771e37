package hsr.checking.fuzz;

import hsr.algorithm.reference.Reference;
import hsr.checking.scenes.Specimen;
import hsr.model.Algorithm;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.LayerImage;
import hsr.model.View;
import org.jspecify.annotations.Nullable;

/**
 * The reference's answers. It remembers the last, since several algorithms are often asked the same. Not for sharing
 * between threads.
 */
public final class Oracle {
    private record Answer(Specimen specimen, LayerImage layers) {}

    /** Pairs of a sample and a triangle. The reference takes about a second for these. */
    private static final long MOST_PAIRS = 1 << 18;

    private final @Nullable Algorithm standIn;
    private @Nullable Answer last;

    public Oracle() {
        this(null);
    }

    /** Where a specimen is too large for the reference, an exact algorithm gives its image instead. */
    public Oracle(@Nullable Algorithm standIn) {
        this.standIn = standIn;
    }

    public IdImage imageOf(Specimen specimen) {
        View view = specimen.view();
        if (standIn != null
                && (long) view.columns() * view.rows() * specimen.scene().triangleCount() > MOST_PAIRS) {
            return standIn.prepare(specimen.scene(), new Job()).render(view, new Job());
        }
        return layersOf(specimen).nearest();
    }

    LayerImage layersOf(Specimen specimen) {
        if (last == null || !last.specimen.equals(specimen)) {
            Job job = new Job();
            last = new Answer(
                    specimen, new Reference().prepare(specimen.scene(), job).renderLayers(specimen.view(), job));
        }
        return last.layers;
    }
}
