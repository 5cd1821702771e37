package hsr.model.trace;

import hsr.model.IdImage;
import hsr.model.geometry.SampleBox;
import java.util.ArrayList;
import java.util.List;

/**
 * Samples that now show a triangle, or {@link IdImage#NOTHING}.
 *
 * @param depth that was stored with them; NaN if none was
 */
public record Paint(int row, int from, int to, int triangle, double depth) {
    /** The runs of an image in a box, those of the background too. */
    public static List<Paint> allOf(IdImage image, SampleBox box) {
        List<Paint> paints = new ArrayList<>();
        for (int row = box.top(); row < box.bottom(); row++) {
            for (int from = box.left(), to = from + 1; from < box.right(); to++) {
                if (to == box.right() || image.get(to, row) != image.get(from, row)) {
                    paints.add(new Paint(row, from, to, image.get(from, row), Double.NaN));
                    from = to;
                }
            }
        }
        return paints;
    }
}
