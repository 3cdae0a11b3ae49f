# Build it from the top of the repository: docker build -f deploy/Dockerfile .
FROM python:3.13-slim AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
COPY requirements.txt requirements.lock ./
RUN python -m venv /opt/wordpods && /opt/wordpods/bin/pip install --only-binary :all: \
    -r requirements.txt -c requirements.lock
COPY . .
RUN /opt/wordpods/bin/pip install --no-deps .

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home wordpods && install -d -o wordpods -m 700 /data
COPY --from=build /opt/wordpods /opt/wordpods
ENV PATH=/opt/wordpods/bin:$PATH WORDPODS_DATA=/data
USER 10001
EXPOSE 8000
ENTRYPOINT ["wordpods"]
CMD ["serve"]
