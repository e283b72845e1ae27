{{- /*
Helm keeps a User that leaves the values, as it must at an uninstall. Its login would go on working with nobody told,
so an upgrade that would leave one behind is refused.
*/}}
{{- if and .Release.IsUpgrade (.Capabilities.APIVersions.Has "howdah.dev/v1alpha1/User") }}
  {{- $watched := default list .Values.watchNamespaces }}
  {{- $declared := list }}
  {{- range .Values.users }}
    {{- $declared = append $declared (printf "%s/%s" (coalesce .namespace (first $watched) "default") .name) }}
  {{- end }}
  {{- range $namespace := default (list "") $watched }}
    {{- range (lookup "howdah.dev/v1alpha1" "User" $namespace "").items }}
      {{- $notes := default dict .metadata.annotations }}
      {{- $release := list (get $notes "meta.helm.sh/release-name") (get $notes "meta.helm.sh/release-namespace") }}
      {{- $isOurs := deepEqual $release (list $.Release.Name $.Release.Namespace) }}
      {{- $isKept := eq (get $notes "helm.sh/resource-policy") "keep" }}
      {{- if and $isOurs $isKept (not .metadata.deletionTimestamp) (not (has (printf "%s/%s" .metadata.namespace .metadata.name) $declared)) }}
        {{- $object := printf "pguser %s -n %s" .metadata.name .metadata.namespace }}
        {{- fail (printf "User %q is no longer in the values, and can still log in. First run \"kubectl delete %s\" or, to keep it, \"kubectl annotate %s meta.helm.sh/release-name-\"." .metadata.name $object $object) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
