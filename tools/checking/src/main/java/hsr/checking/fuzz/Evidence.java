package hsr.checking.fuzz;

import hsr.checking.Ruling;
import hsr.io.NpyWriter;
import hsr.io.OutputFile;
import hsr.model.IdImage;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The images that showed a fault.
 *
 * @param given null if the renderer gave no ids
 * @param files what the renderer gave, as NumPy arrays, by the option of {@code hsr check} that would take each
 */
record Evidence(IdImage expected, @Nullable IdImage given, Map<String, OutputFile.Content> files) {
    static Evidence of(Ruling ruling) {
        Map<String, OutputFile.Content> files = new HashMap<>();
        ruling.submission().ids().ifPresent(ids -> files.put("ids", ids.array()::writeTo));
        ruling.submission().depths().ifPresent(depths -> files.put("depth", depths.array()::writeTo));
        return new Evidence(ruling.exact(), ruling.givenIds().orElse(null), files);
    }

    static Evidence of(IdImage expected, IdImage given) {
        return new Evidence(expected, given, Map.of("ids", out -> NpyWriter.write(given, out)));
    }
}
