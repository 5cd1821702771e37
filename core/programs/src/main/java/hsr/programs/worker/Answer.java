package hsr.programs.worker;

import hsr.io.ComputedArray;
import hsr.io.OutputFile.Content;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The reply to a {@link Call}.
 *
 * @param arrays each writes a {@code .npy} file straight to the other program, so it can no longer refuse
 * @param picture writes a PNG
 */
public record Answer(
        String json,
        @Nullable String text,
        List<Content> arrays,
        @Nullable Content picture) {
    public static Answer of(String json, Content... arrays) {
        return new Answer(json, null, List.of(arrays), null);
    }

    void write(Output out, SharedMemory shared) throws IOException {
        out.tag(Tag.JSON);
        out.text(json);
        if (text != null) {
            out.tag(Tag.TEXT);
            out.text(text);
        }
        if (picture != null) {
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            picture.writeTo(png);
            out.tag(Tag.PNG1);
            out.whole(png.size());
            out.bytes(png.toByteArray());
        }
        for (Content array : arrays) {
            if (!(array instanceof ComputedArray computed && share(computed, out, shared))) {
                out.tag(Tag.NPY1);
                out.file(array);
            }
        }
    }

    private static boolean share(ComputedArray array, Output out, SharedMemory shared) throws IOException {
        OptionalInt offset = shared.put(array);
        if (offset.isPresent()) {
            out.tag(Tag.NPYS);
            out.file(array::writeHeaderTo);
            out.whole(offset.getAsInt());
        }
        return offset.isPresent();
    }
}
