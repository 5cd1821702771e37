package hsr.io;

import hsr.model.IdImage;
import hsr.model.LayerImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Writes NumPy's format 1.0, in C order with row 0 on top. */
public final class NpyWriter {
    private NpyWriter() {}

    /** {@code <i4} of shape {@code (rows, columns)}. */
    public static void write(IdImage ids, OutputStream out) throws IOException {
        ComputedArray.of(ids, 1).writeTo(out);
    }

    /** {@code <f8} of shape {@code (rows, columns)}. */
    public static void write(DepthImage depths, OutputStream out) throws IOException {
        depths.toArray(Precision.FLOAT64).writeTo(out);
    }

    /** Of shape {@code (N,)}, in a type of one byte such as {@code |b1}. */
    public static void write(String type, byte[] values, OutputStream out) throws IOException {
        writeHeader(out, type, values.length);
        out.write(values);
    }

    /** {@code <i4} of shape {@code (rows, columns, deepest)}: each triangle's id, nearest first, padded with -1. */
    public static void write(LayerImage layers, IntUnaryOperator idOfTriangle, OutputStream out) throws IOException {
        int deepest = 0;
        for (int row = 0; row < layers.rows(); row++) {
            for (int column = 0; column < layers.columns(); column++) {
                deepest = Math.max(deepest, layers.get(column, row).length);
            }
        }
        writeHeader(out, "<i4", layers.rows(), layers.columns(), deepest);
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * deepest).order(ByteOrder.LITTLE_ENDIAN);
        for (int row = 0; row < layers.rows(); row++) {
            for (int column = 0; column < layers.columns(); column++) {
                int[] triangles = layers.get(column, row);
                for (int k = 0; k < deepest; k++) {
                    bytes.putInt(
                            Integer.BYTES * k,
                            k < triangles.length ? idOfTriangle.applyAsInt(triangles[k]) : IdImage.NOTHING);
                }
                out.write(bytes.array());
            }
        }
    }

    /** Little-endian values of a type such as {@code <f4}, as an array of shape {@code (rows, columns)}. */
    public static NpyArray wrap(String type, int columns, int rows, byte[] values, String source) {
        return new NpyArray(new NpyHeader(type, List.of(rows, columns)), ByteBuffer.wrap(values), source);
    }

    private static void writeHeader(OutputStream out, String type, int... shape) throws IOException {
        new NpyHeader(type, Arrays.stream(shape).boxed().toList()).writeTo(out);
    }
}
