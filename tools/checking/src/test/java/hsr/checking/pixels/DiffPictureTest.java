package hsr.checking.pixels;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.io.Thumbnails;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiffPictureTest {
    private static final int RED = 0xFFE0002A;
    private static final int BLUE = 0xFF0060E0;

    private static Miss miss(int column, int row, boolean allowed) {
        return new Miss(
                column, row, allowed ? Cause.EDGE : Cause.WRONG, 0, OptionalInt.of(1), 0, DepthError.NONE, allowed);
    }

    private static int[] draw(int width, int height, List<Miss> misses) {
        BufferedImage picture = DiffPicture.of(new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB), misses);
        misses.forEach(
                miss -> assertThat(picture.getRGB(miss.column(), miss.row())).isEqualTo(miss.allowed() ? BLUE : RED));
        return picture.getRGB(0, 0, width, height, null, 0, width);
    }

    private static long count(int[] pixels, int colour) {
        return Arrays.stream(pixels).filter(pixel -> pixel == colour).count();
    }

    @Test
    void oneFailingPixelStandsOutAmongAllowedOnesInALargePicture() {
        List<Miss> misses = new ArrayList<>(List.of(miss(900, 500, false)));
        IntStream.range(0, 1000).forEach(k -> misses.add(miss(400 + k, 510, true)));
        int[] pixels = draw(1920, 1080, misses);
        assertThat(count(pixels, RED)).isBetween(200L, 600L);
        assertThat(count(pixels, BLUE)).isEqualTo(1000);
    }

    @Test
    void neighboursShareOneRing() {
        long one = count(draw(640, 480, List.of(miss(95, 95, false))), RED);
        long three = count(draw(640, 480, List.of(miss(95, 95, false), miss(96, 96, false), miss(97, 95, false))), RED);
        assertThat(three).isBetween(one, 3 * one / 2);
    }

    @Test
    void linesRegionsAndManyLonePixelsGetNoRings() {
        List<List<Miss>> patterns = List.of(
                IntStream.range(0, 400).mapToObj(k -> miss(k, k, false)).toList(),
                IntStream.range(0, 1600)
                        .mapToObj(k -> miss(k % 40, k / 40, false))
                        .toList(),
                IntStream.range(0, 100)
                        .mapToObj(k -> miss(60 * (k % 10), 48 * (k / 10), false))
                        .toList());
        for (List<Miss> misses : patterns) {
            assertThat(count(draw(640, 480, misses), 0xFF000000 | Thumbnails.faded(0)))
                    .isEqualTo(640 * 480 - misses.size());
        }
    }
}
