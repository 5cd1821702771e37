package hsr.checking.pixels;

import hsr.io.ArrayFiles;
import hsr.io.ArrayImage;
import hsr.io.NpyArray;
import hsr.model.View;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a renderer made of one view: ids, depths or both. */
public record Submission(Optional<ArrayImage> ids, Optional<ArrayImage> depths, Convention convention) {
    public static Submission read(@Nullable Path ids, @Nullable Path depths, Convention convention, View view) {
        return of(
                ids == null ? null : ArrayFiles.read(ids, "ids"),
                depths == null ? null : ArrayFiles.read(depths, "depth"),
                convention,
                view);
    }

    public static Submission of(@Nullable NpyArray ids, @Nullable NpyArray depths, Convention convention, View view) {
        return new Submission(
                Optional.ofNullable(ids)
                        .map(array -> new ArrayImage(array, view.columns(), view.rows(), convention.idChannel())),
                Optional.ofNullable(depths)
                        .map(array -> new ArrayImage(array, view.columns(), view.rows(), convention.depthChannel())),
                convention);
    }
}
