package hsr.model.tile;

import hsr.model.Job;
import hsr.model.SamplePositions;
import hsr.model.View;
import hsr.model.geometry.SampleBox;
import java.lang.ref.SoftReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * An image's sample positions as {@link SamplePatch}es, which it keeps for later frames while memory allows. What it
 * has not kept, it asks its source for again. Threads may share it.
 */
public final class SampleTable implements SamplePositions {
    private final SamplePositions source;
    private final SampleBox image;
    private final int patchesAcross;

    /** The first patches. They give way before memory runs out. */
    private final AtomicReferenceArray<@Nullable SoftReference<SamplePatch>> kept;

    public SampleTable(View view, SamplePositions source, long mostBytes) {
        this.source = source;
        image = SampleBox.of(view);
        patchesAcross = (view.columns() + SamplePatch.SIDE - 1) / SamplePatch.SIDE;
        kept = new AtomicReferenceArray<>((int) Math.min(patchCount(), mostBytes / SamplePatch.BYTES));
    }

    /** The positions themselves if they are a table for this size; else one that keeps nothing. */
    public static SampleTable of(View view, SamplePositions positions) {
        return positions instanceof SampleTable table && table.image.equals(SampleBox.of(view))
                ? table
                : new SampleTable(view, positions, 0);
    }

    public int patchCount() {
        return image.squareCount(SamplePatch.SIDE);
    }

    /** About the most memory that it takes. */
    public long bytes() {
        return (long) kept.length() * SamplePatch.BYTES;
    }

    /** Works out all that it has room for, on the job's threads. */
    public SampleTable fill(Job job) {
        job.inParallel(kept.length(), () -> this::patch);
        return this;
    }

    /** Patches are counted row by row. */
    public SamplePatch patch(int index) {
        SamplePatch patch = keptPatch(index);
        if (patch == null) {
            patch = new SamplePatch(image.square(index, SamplePatch.SIDE), source);
            if (index < kept.length()) {
                kept.set(index, new SoftReference<>(patch));
            }
        }
        return patch;
    }

    @Override
    public @Nullable Position of(int column, int row) {
        SamplePatch patch = keptPatch(row / SamplePatch.SIDE * patchesAcross + column / SamplePatch.SIDE);
        return patch == null ? source.of(column, row) : patch.positionOf(column, row);
    }

    private @Nullable SamplePatch keptPatch(int index) {
        // A patch's fields are final, so whichever thread sees it sees all of it.
        SoftReference<SamplePatch> reference = index < kept.length() ? kept.getPlain(index) : null;
        return reference == null ? null : reference.get();
    }
}
