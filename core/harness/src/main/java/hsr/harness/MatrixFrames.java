package hsr.harness;

import hsr.io.FileNames;
import hsr.io.Matrices;
import hsr.io.Size;
import hsr.io.camera.Pytorch3dMatrix;
import hsr.model.BadInputException;
import hsr.model.DepthRange;
import hsr.model.Scene;
import hsr.model.View;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The frames of a request for one matrix, or for a batch of them. */
record MatrixFrames(ViewRequest request, Scene scene) {
    List<NamedView> of(String given) {
        List<double[]> fromFile = ViewRequest.isList(given) ? null : Matrices.read(FileNames.pathOf(given));
        List<Function<Size, Shot>> fits;
        try {
            List<double[]> batch = fromFile != null ? fromFile : List.of(Matrices.parse(given));
            fits = request.clip() == Clip.PYTORCH3D
                    ? ofPytorch3d(batch)
                    : batch.stream().map(this::ofMatrix).toList();
        } catch (BadInputException e) {
            throw e.in(ViewRequest.placeOf(given));
        }
        return IntStream.range(0, fits.size())
                .mapToObj(position -> new NamedView(
                        String.valueOf(position),
                        position,
                        fits.size(),
                        ViewRequest.placeOf(given),
                        null,
                        request::sizeOr,
                        true,
                        fits.get(position)))
                .toList();
    }

    /** A matrix that is not finite, or singular, spoils only its own frame. */
    private Function<Size, Shot> ofMatrix(double[] entries) {
        DepthRange range =
                Objects.requireNonNullElse(request.clip(), Clip.OPENGL).range();
        return pixels -> new Shot(
                request.sampled(View.of(entries, pixels.across(), pixels.down()).withDepthRange(range)),
                Planes.OF_MATRIX,
                null);
    }

    private List<Function<Size, Shot>> ofPytorch3d(List<double[]> batch) {
        List<Pytorch3dMatrix> cameras = batch.stream()
                .filter(entries -> Arrays.stream(entries).allMatch(Double::isFinite))
                .map(Pytorch3dMatrix::new)
                .toList();
        Double plane = request.near() != null ? request.near() : Pytorch3dMatrix.clipOf(cameras);
        return batch.stream()
                .<Function<Size, Shot>>map(entries -> pixels -> {
                    Pytorch3dMatrix.Fit fit = new Pytorch3dMatrix(entries).fittedTo(scene, pixels, plane);
                    return new Shot(
                            request.sampled(fit.view()), new Planes(fit.clipsNear(), false, fit.nearDistance()), null);
                })
                .toList();
    }
}
