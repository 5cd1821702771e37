package hsr.io;

import hsr.model.Job;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Writes a PNG in bands that are deflated on several threads, as pigz does; ImageIO takes longer than the rendering.
 * The bytes do not depend on the number of threads.
 */
final class PngEncoder {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    private static final byte[] ZLIB_HEADER = {0x78, 0x5E};
    private static final int GREY = 0;
    private static final int TRUE_COLOUR = 2;
    private static final int LEVEL = 4;
    private static final int BAND_BYTES = 1 << 18;
    private static final int ADLER_MODULUS = 65_521;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Band(byte[] deflated, int length, long adler) {}

    private final Raster raster;
    private final int bytesAPixel;

    PngEncoder(BufferedImage picture) {
        raster = picture.getRaster();
        bytesAPixel = switch (picture.getType()) {
            case BufferedImage.TYPE_BYTE_GRAY -> 1;
            case BufferedImage.TYPE_USHORT_GRAY -> 2;
            case BufferedImage.TYPE_INT_RGB -> 3;
            default -> throw new IllegalArgumentException("a picture of type " + picture.getType());
        };
    }

    void writeTo(OutputStream out, Job job) throws IOException {
        int height = raster.getHeight();
        int rowsEach = Math.max(1, BAND_BYTES / (bytesAPixel * raster.getWidth()));
        Band[] bands = new Band[(height + rowsEach - 1) / rowsEach];
        job.inParallel(bands.length, () -> k -> bands[k] = band(k * rowsEach, Math.min(height, (k + 1) * rowsEach)));
        out.write(SIGNATURE);
        // The three methods that follow these are each the usual one, 0.
        ByteBuffer header = ByteBuffer.allocate(13)
                .putInt(raster.getWidth())
                .putInt(height)
                .put((byte) (bytesAPixel == 2 ? 16 : 8))
                .put((byte) (bytesAPixel == 3 ? TRUE_COLOUR : GREY));
        writeChunk("IHDR", header.array(), out);
        writeChunk("IDAT", ZLIB_HEADER, out);
        for (Band band : bands) {
            writeChunk("IDAT", band.deflated, out);
        }
        writeChunk("IDAT", ByteBuffer.allocate(4).putInt(adlerOf(bands)).array(), out);
        writeChunk("IEND", new byte[0], out);
    }

    private Band band(int top, int bottom) {
        // Each row starts with its filter, 0 for none, which suits flat faces.
        int stride = 1 + bytesAPixel * raster.getWidth();
        byte[] rows = new byte[stride * (bottom - top)];
        Object pixels = null;
        for (int y = top; y < bottom; y++) {
            pixels = raster.getDataElements(0, y, raster.getWidth(), 1, pixels);
            pack(pixels, rows, (y - top) * stride + 1);
        }
        Adler32 adler = new Adler32();
        adler.update(rows);
        return new Band(deflate(rows, bottom == raster.getHeight()), rows.length, adler.getValue());
    }

    private static void pack(Object pixels, byte[] into, int start) {
        if (pixels instanceof int[] colours) {
            int at = start;
            for (int colour : colours) {
                into[at++] = (byte) (colour >> 16);
                into[at++] = (byte) (colour >> 8);
                into[at++] = (byte) colour;
            }
        } else if (pixels instanceof short[] greys) {
            ByteBuffer.wrap(into).position(start).asShortBuffer().put(greys);
        } else {
            ByteBuffer.wrap(into).put(start, (byte[]) pixels);
        }
    }

    /** A flush ends a band on a whole byte, so that the next one can follow it. */
    private static byte[] deflate(byte[] rows, boolean isLast) {
        Deflater deflater = new Deflater(LEVEL, true);
        try {
            deflater.setInput(rows);
            if (isLast) {
                deflater.finish();
            }
            ByteArrayOutputStream deflated = new ByteArrayOutputStream();
            byte[] buffer = new byte[1 << 15];
            int count;
            do {
                count = deflater.deflate(buffer, 0, buffer.length, isLast ? Deflater.NO_FLUSH : Deflater.SYNC_FLUSH);
                deflated.write(buffer, 0, count);
            } while (isLast ? !deflater.finished() : count == buffer.length);
            return deflated.toByteArray();
        } finally {
            deflater.end();
        }
    }

    /** Adler's low half is 1 plus the sum of the bytes, and its high half the sum of the low half after each. */
    private static int adlerOf(Band[] bands) {
        long low = 1;
        long high = 0;
        for (Band band : bands) {
            high = Math.floorMod(high + (band.adler >> 16) + (low - 1) * band.length, ADLER_MODULUS);
            low = Math.floorMod(low + (band.adler & 0xFFFF) - 1, ADLER_MODULUS);
        }
        return (int) (high << 16 | low);
    }

    private static void writeChunk(String type, byte[] data, OutputStream out) throws IOException {
        byte[] name = type.getBytes(StandardCharsets.US_ASCII);
        CRC32 crc = new CRC32();
        crc.update(name);
        crc.update(data);
        DataOutputStream chunk = new DataOutputStream(out);
        chunk.writeInt(data.length);
        chunk.write(name);
        chunk.write(data);
        chunk.writeInt((int) crc.getValue());
    }
}
