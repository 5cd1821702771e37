package hsr.checking.fuzz;

import hsr.checking.Ruling;
import hsr.io.NpyWriter;
import hsr.io.OutputFile;
import hsr.io.Pixel;
import hsr.model.IdImage;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The images that showed a fault.
 *
 * @param given null if the renderer gave no ids
 * @param pixel the wrong one that the report names; null if it names none
 * @param files what the renderer gave, as NumPy arrays, by the option of {@code hsr check} that would take each
 */
record Evidence(
        IdImage expected, @Nullable IdImage given, @Nullable Pixel pixel, Map<String, OutputFile.Content> files) {
    static Evidence of(Ruling ruling, Pixel pixel) {
        Map<String, OutputFile.Content> files = new HashMap<>();
        ruling.submission().ids().ifPresent(ids -> files.put("ids", ids.array()::writeTo));
        ruling.submission().depths().ifPresent(depths -> files.put("depth", depths.array()::writeTo));
        return new Evidence(ruling.exact(), ruling.givenIds().orElse(null), pixel, files);
    }

    static Evidence of(IdImage expected, IdImage given, Pixel pixel) {
        return new Evidence(expected, given, pixel, Map.of("ids", out -> NpyWriter.write(given, out)));
    }
}
