package hsr.programs.worker;

import hsr.io.OutputFile.Content;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * The reply to a {@link Call}.
 *
 * @param array writes a {@code .npy} file straight to the pipe, so it can no longer refuse
 * @param picture writes a PNG
 */
public record Answer(
        String json,
        @Nullable String text,
        @Nullable Content array,
        @Nullable Content picture) {
    void write(Output out) throws IOException {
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
        if (array != null) {
            out.tag(Tag.NPY1);
            out.file(array);
        }
    }
}
