package hsr.programs;

import hsr.io.NpyArray;
import hsr.io.NpyWriter;
import hsr.model.IdImage;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** What a program made of one view: ids, depths or both, as it stored them. */
public record Images(@Nullable NpyArray ids, @Nullable NpyArray depths) {
    /** Ids alone. */
    public static Images of(IdImage ids) {
        ByteBuffer values = ByteBuffer.allocate(Math.multiplyExact(Integer.BYTES * ids.columns(), ids.rows()));
        for (int row = 0; row < ids.rows(); row++) {
            values.put(ids.rowBytes(row));
        }
        return new Images(NpyWriter.wrap("<i4", ids.columns(), ids.rows(), values.array(), "its ids"), null);
    }
}
