package hsr.programs.worker;

import hsr.io.NpyArray;
import hsr.programs.Images;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The request to run one of hsr's own commands, with the images that it is to judge. */
public record Call(List<String> words, Images images) {
    private static final int MOST_WORDS = 1000;
    private static final int LONGEST_WORD = 1 << 20;

    /** Reads what follows the tag. */
    static Call read(Input in) throws IOException {
        List<String> words = new ArrayList<>();
        for (int left = in.whole("the number of words", 1, MOST_WORDS); left > 0; left--) {
            words.add(in.text(LONGEST_WORD));
        }
        return new Call(List.copyOf(words), readImages(in));
    }

    /** Reads both files, even if it then refuses one. */
    static Images readImages(Input in) throws IOException {
        byte[] ids = file(in);
        byte[] depths = file(in);
        return new Images(array(ids, "ids"), array(depths, "depths"));
    }

    private static byte[] file(Input in) throws IOException {
        return in.bytes(in.whole("the length of an array", 0, Integer.MAX_VALUE))
                .array();
    }

    private static @Nullable NpyArray array(byte[] file, String name) {
        return file.length == 0 ? null : NpyArray.of(file, name);
    }
}
