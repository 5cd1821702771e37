package hsr.checking.pixels;

import hsr.io.ArrayImage;
import hsr.model.BadInputException;
import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.View;

/** A renderer's ids, read by its convention. */
public record GivenIds(ArrayImage image, Convention convention, Scene scene) {
    /** Stands for a value below the first id that is not the background. */
    static final int BELOW_BASE = Integer.MIN_VALUE;

    static final int NOT_WHOLE = BELOW_BASE + 1;

    /** The id counted from 0, which the scene need not have; or {@link IdImage#NOTHING}. */
    public int at(int column, int row) {
        double stored = image.get(column, row, convention.flipY());
        int id = idOf(stored);
        if (id == NOT_WHOLE) {
            throw new BadInputException(
                            "column " + column + ", row " + row + ": the id " + stored + " is not a whole number")
                    .in(image.array().source());
        }
        return id;
    }

    /** The same from a stored value. What is no whole number gives a number that is no face's. */
    int idOf(double stored) {
        double value = decoded(stored);
        double background = convention.backgroundId();
        if (value == background || (Double.isNaN(value) && Double.isNaN(background))) {
            return IdImage.NOTHING;
        }
        double id = value - convention.idBase();
        boolean isWrappedMinusOne = id >= convention.idKind().count(scene)
                && background == -1
                && value == image.array().minusOne();
        return isWrappedMinusOne
                ? IdImage.NOTHING
                : value != Math.rint(value) ? NOT_WHOLE : id < 0 ? BELOW_BASE : (int) id;
    }

    /** Floats skip whole numbers above 2^24, so nvdiffrast counts on through their bit patterns. */
    private double decoded(double stored) {
        boolean isEncoded = stored > 0x1p24
                && convention.isOf(KnownRenderer.NVDIFFRAST)
                && image.array().precision() > 0
                && stored == (float) stored;
        return isEncoded ? 0x1p24 + (Float.floatToIntBits((float) stored) - Float.floatToIntBits(0x1p24f)) : stored;
    }

    public IdImage toImage(View view) {
        IdImage ids = new IdImage(view);
        for (int row = 0; row < view.rows(); row++) {
            for (int column = 0; column < view.columns(); column++) {
                ids.set(column, row, at(column, row));
            }
        }
        return ids;
    }
}
