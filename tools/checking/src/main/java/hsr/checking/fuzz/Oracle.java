package hsr.checking.fuzz;

import hsr.algorithm.reference.Reference;
import hsr.checking.Catalogue;
import hsr.checking.Truth;
import hsr.checking.scenes.Specimen;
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
    private record Answer<T>(Specimen specimen, T image) {}

    /** Pairs of a sample and a triangle. The reference takes about a tenth of a second for these. */
    private static final long MOST_PAIRS = 1 << 15;

    private final @Nullable Catalogue standIns;
    private @Nullable Answer<LayerImage> last;
    private @Nullable Answer<IdImage> lastLarge;

    public Oracle() {
        this(null);
    }

    /** Where a specimen is too large for the reference, built-in algorithms give the {@link Truth} instead. */
    public Oracle(@Nullable Catalogue standIns) {
        this.standIns = standIns;
    }

    public IdImage imageOf(Specimen specimen) {
        View view = specimen.view();
        if (standIns == null
                || (long) view.columns() * view.rows() * specimen.scene().triangleCount() <= MOST_PAIRS) {
            return layersOf(specimen).nearest();
        }
        if (lastLarge == null || !lastLarge.specimen.equals(specimen)) {
            lastLarge = new Answer<>(
                    specimen, new Truth(standIns, specimen.scene(), 1, Double.POSITIVE_INFINITY).imageOf(view));
        }
        return lastLarge.image;
    }

    LayerImage layersOf(Specimen specimen) {
        if (last == null || !last.specimen.equals(specimen)) {
            Job job = new Job();
            last = new Answer<>(
                    specimen, new Reference().prepare(specimen.scene(), job).renderLayers(specimen.view(), job));
        }
        return last.image;
    }
}
