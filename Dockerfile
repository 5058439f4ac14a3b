FROM python:3.12-slim AS build
# The readers of web pages and spreadsheets, and Dask. Build with EXTRAS="" for a smaller image.
ARG EXTRAS="--extra web --extra office --extra cluster"
ENV UV_PROJECT_ENVIRONMENT=/opt/redletter
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
RUN uv sync --no-cache --no-dev --no-editable --compile-bytecode $EXTRAS

FROM python:3.12-slim
COPY --from=build /opt/redletter /opt/redletter
ENV PATH=/opt/redletter/bin:$PATH
RUN useradd --uid 10001 --create-home redletter && install -d -o redletter /data
USER 10001
WORKDIR /data
EXPOSE 8000
ENTRYPOINT ["redletter"]
CMD ["serve", "--index", "/data/index", "--host", "0.0.0.0"]
