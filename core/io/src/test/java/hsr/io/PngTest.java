package hsr.io;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.Job;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Random;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PngTest {
    private static byte[] bytesOf(BufferedImage picture, int threads) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Png.write(picture, out, new Job(threads));
        return out.toByteArray();
    }

    /** ImageIO stops at the last pixel, short of the checksum that other readers demand. */
    private static byte[] inflated(byte[] png) throws IOException {
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        ByteBuffer chunks = ByteBuffer.wrap(png);
        for (int at = 8 + 25; at < png.length; at += 12 + chunks.getInt(at)) {
            stream.write(png, at + 8, chunks.getInt(at));
        }
        return new InflaterInputStream(new ByteArrayInputStream(stream.toByteArray())).readAllBytes();
    }

    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_BYTE_GRAY, BufferedImage.TYPE_USHORT_GRAY})
    void aPictureOfManyBandsIsReadBackAsItWas(int type) throws IOException {
        int side = 801;
        BufferedImage picture = new BufferedImage(side, side, type);
        int bands = picture.getRaster().getNumBands();
        int bits = picture.getSampleModel().getSampleSize(0);
        int[] samples =
                new Random(1).ints((long) side * side * bands, 0, 1 << bits).toArray();
        picture.getRaster().setPixels(0, 0, side, side, samples);
        byte[] png = bytesOf(picture, 3);
        assertThat(ImageIO.read(new ByteArrayInputStream(png)).getRaster().getPixels(0, 0, side, side, (int[]) null))
                .isEqualTo(samples);
        assertThat(inflated(png)).hasSize(side + samples.length * bits / 8);
        assertThat(bytesOf(picture, 1)).isEqualTo(png);
    }
}
